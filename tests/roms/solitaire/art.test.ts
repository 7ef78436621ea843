import { describe, expect, test } from "vitest";
import { FACE } from "../../../roms/solitaire/art/palettes.ts";
import { face } from "../../../roms/solitaire/tools/cards.ts";
import { convertArt } from "../../../roms/solitaire/tools/convert-art.ts";
import {
  ArtFile,
  filled,
  flipX,
  flipY,
  overlay,
  turned,
} from "../../../roms/solitaire/tools/picture.ts";
import { TileSheet } from "../../../roms/solitaire/tools/tile-sheet.ts";
import { projectFile } from "../../support/machines.ts";

const dot = (x: number) => overlay(filled(8, 16), ["#"], x, 0);

describe("the tile sheets", () => {
  test("are what the art gives", () => {
    const { sheets } = convertArt();
    expect(sheets.map((sheet) => sheet.bytes().length)).toEqual([32768, 8192]);
    for (const sheet of sheets) {
      expect(Buffer.from(sheet.bytes()).equals(projectFile(`roms/solitaire/${sheet.name}`))).toBe(
        true,
      );
    }
  });

  test("hold a tile once, whichever way it faces", () => {
    const sheet = new TileSheet("TEST.BIN", 128);
    const picture = [dot(1), flipX(dot(1)), flipY(dot(1)), turned(dot(1))].flat();
    expect(sheet.add("dots", picture, ["#"], 2).flat()).toEqual([0x2001, 0x2401, 0x2801, 0x2c01]);
    expect(sheet.bytes()[64]).toBe(0x01);
  });

  test("share a court's body between suits", () => {
    const sheet = new TileSheet("TEST.BIN", 32768);
    const [hearts, diamonds] = ["hearts", "diamonds"].map((suit) =>
      sheet.add(suit, face(13, suit), Object.keys(FACE)),
    );
    expect(diamonds.slice(2, 4)).toEqual(hearts.slice(2, 4));
  });

  test("fail the build when they overflow", () => {
    const sheet = new TileSheet("TEST.BIN", 128);
    sheet.add("dots", [...dot(0), ...dot(1)], ["#"]);
    expect(() => sheet.bytes()).toThrow("TEST.BIN overflows: it needs 3 tiles of 2");
  });
});

describe("mistakes in the art are named", () => {
  const sheet = new TileSheet("TEST.BIN", 128);

  test.each([
    [() => new ArtFile("a.txt", "@ pip\n##\n#\n"), 'a.txt: row 2 of "pip" is not as long'],
    [() => new ArtFile("a.txt", "@ pip spin\n#\n"), 'a.txt: "pip" has the unknown symmetry "spin"'],
    [() => new ArtFile("a.txt", "").get("pip"), 'a.txt: there is no picture "pip"'],
    [() => sheet.add("pip", dot(0), ["r"]), '"pip" uses "#", which is not in its palette'],
    [() => sheet.add("pip", ["#"], ["#"]), '"pip" is 1×1, not whole tiles'],
  ])("%#", (mistake, message) => expect(mistake).toThrow(message));
});
