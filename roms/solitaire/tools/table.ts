/** Puts the slots, the emblem and the letters together from the parts in art/. */

import { ArtFile, centred, filled, flipX, overlay, type Picture, widthOf } from "./picture.ts";
import { TILE_HEIGHT, TILE_WIDTH } from "./tile-sheet.ts";

const table = ArtFile.read("table.txt");
const font = ArtFile.read("font.txt");

export function feltPictures(): Record<string, Picture> {
  const slot = table.get("slot");
  return {
    slot_plain: slot,
    slot_foundation: centred(slot, table.get("mark-ace")),
    slot_recycle: centred(slot, table.get("mark-recycle")),
    slot_spent: centred(slot, table.get("mark-spent")),
    emblem: emblem(),
  };
}

function emblem(): Picture {
  const ring = centred(table.get("emblem-ring"), table.get("emblem-spade"));
  const wing = table.get("emblem-wing");
  const middle = centred(filled(widthOf(ring) + 2 * widthOf(wing), ring.length), ring);
  const y = (ring.length - wing.length) / 2;
  return overlay(overlay(middle, wing, 0, y), flipX(wing), widthOf(wing) + widthOf(ring), y);
}

export const letter = (character: string): Picture =>
  overlay(filled(TILE_WIDTH, TILE_HEIGHT, "f"), font.pictures.get(character) ?? [], 0, 0);
