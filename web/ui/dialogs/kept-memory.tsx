/** The part of Settings for the SaveKey, and for the running cartridge's flash if it has any. */

import type { JSX } from "preact";
import { hex } from "../../emulator/bytes.ts";
import { inFile } from "../../emulator/errors.ts";
import {
  checkImageSize,
  FLASH,
  imageOf,
  type KeptKind,
  SAVE_KEY,
} from "../../emulator/kept-memory.ts";
import { type EarlierPages, SAVE_KEY_ID } from "../../runtime/keeping/pages.ts";
import { listOf, type Offer } from "../../runtime/messenger.ts";
import { driveIdOf } from "../../runtime/program.ts";
import { readUserFiles, type UserFile } from "../../runtime/sources/user-files.ts";
import { deleteEarlierPages } from "../../runtime/storage/drives.ts";
import { agrees } from "../agrees.ts";
import { shortDate } from "../dates.ts";
import { offerDownload, pick } from "../file-transfer.ts";
import { restart } from "../going-on.ts";
import { Icon } from "../icons.tsx";
import { attempt, inform } from "../messages.tsx";
import { player, view } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import { IconButton } from "../widgets.tsx";

interface Memory {
  id: string;
  kind: KeptKind;
  /** What Stella calls its file. */
  fileName: string;
  hint: string;
}

const THE_SAVE_KEY: Memory = {
  id: SAVE_KEY_ID,
  kind: SAVE_KEY,
  fileName: "savekey_eeprom.dat",
  hint: "All games that use a SaveKey or an AtariVox keep their scores in this one. Its file is the same as Stella's.",
};

export function KeptMemorySettings(): JSX.Element {
  return (
    <>
      <MemorySection memory={THE_SAVE_KEY} />
      {isInUse(FLASH) && <MemorySection memory={runningFlash()} />}
    </>
  );
}

function isInUse(kind: KeptKind): boolean {
  const spaces = view.value === "player" ? player.emulator.description.value?.spaces : undefined;
  return spaces?.some(({ name }) => name === kind.name) ?? false;
}

function runningFlash(): Memory {
  const { running } = player;
  const fileName = `${running.name.replace(/\.\w{1,4}$/, "")}_flash.dat`;
  const hint = "This cartridge keeps its scores in memory of its own.";
  return { id: driveIdOf(running), kind: FLASH, fileName, hint };
}

/** Most games read their scores only as they start. */
function tellChanged(kind: KeptKind, text: string, offers: Offer[] = []): void {
  if (!isInUse(kind)) return inform(text, offers);
  const offer = { label: "Restart now", accept: restart };
  inform(`${text}. The game may not notice until it restarts.`, [offer, ...offers]);
}

async function replace({ id, kind }: Memory, image: Uint8Array, outcome: string): Promise<void> {
  const revert = await player.drives.replaceMemory(id, kind, image);
  async function undo(): Promise<void> {
    await revert();
    tellChanged(kind, `The ${kind.noun} is as it was`);
  }
  tellChanged(kind, `The ${kind.noun} ${outcome}`, [{ label: "Undo", accept: undo }]);
}

async function exportImage({ id, kind, fileName }: Memory): Promise<void> {
  offerDownload(fileName, imageOf(kind, (await player.drives.look(id)).pages));
}

async function importImage(memory: Memory, [picked]: UserFile[]): Promise<void> {
  const { id, kind } = memory;
  inFile(picked.path, () => checkImageSize(kind, picked.file.size));
  const [{ path, data }] = await readUserFiles([picked]);
  const { pages = [] } = await player.drives.look(id);
  const question = `Replace all that is saved in the ${kind.noun} with ${path}?`;
  if (pages.length > 0 && !(await agrees(question))) return;
  await replace(memory, data, `now holds ${path}`);
}

async function erase(memory: Memory): Promise<void> {
  const { kind } = memory;
  if (!(await agrees(`Erase all that is saved in the ${kind.noun}?`))) return;
  await replace(memory, imageOf(kind), "is erased");
}

/** What it replaces takes its place in the list. */
async function putBack({ id, kind }: Memory, { pages }: EarlierPages): Promise<void> {
  await player.drives.putPages(id, kind, pages);
  tellChanged(kind, `The ${kind.noun} has the earlier version again`);
}

function MemorySection({ memory }: { memory: Memory }): JSX.Element {
  const { id, kind, hint } = memory;
  const [stored, change] = useLoaded(() => player.drives.look(id), player.changes.value);
  const isEmpty = !stored?.pages?.length;
  return (
    <section aria-label={kind.label}>
      <h3>{kind.label}</h3>
      <p class="hint">
        {hint} {stored && isEmpty && "Nothing is saved in it."}
      </p>
      <div class="buttons">
        <button class="button" disabled={isEmpty} onClick={() => attempt(exportImage(memory))}>
          <Icon name="download" /> Export
        </button>
        <button
          class="button"
          onClick={() => pick("files", async (files) => change(importImage(memory, files)))}
        >
          <Icon name="folder" /> Import
        </button>
        <button class="button" disabled={isEmpty} onClick={() => change(erase(memory))}>
          <Icon name="trash" /> Erase
        </button>
      </div>
      {!!stored?.earlierPages?.length && (
        <ul class="listing">
          {stored.earlierPages.toReversed().map((earlier) => (
            <Earlier key={earlier.replacedAt} memory={memory} earlier={earlier} change={change} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Earlier({
  memory,
  earlier,
  change,
}: {
  memory: Memory;
  earlier: EarlierPages;
  change(work: Promise<unknown>): void;
}): JSX.Element {
  const { replacedAt, pages } = earlier;
  const name = `what was replaced on ${shortDate(replacedAt)}`;
  const remove = async (): Promise<unknown> =>
    (await agrees(`Delete ${name}?`)) && change(deleteEarlierPages(memory.id, replacedAt));
  return (
    <li>
      <span class="name">{name}</span>
      <small>at {listOf(pages.map(([address]) => `$${hex(address, 4)}`))}</small>
      <button class="button" onClick={() => change(putBack(memory, earlier))}>
        Put back
      </button>
      <IconButton icon="trash" label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}
