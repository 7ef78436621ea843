import type { JSX } from "preact";
import { inBytes } from "../../emulator/english.ts";
import { baseName, foldName } from "../../emulator/named-file.ts";
import type { SdState } from "../../emulator/x16/sd-image.ts";
import { inBackground } from "../../runtime/files/index.ts";
import { listOf } from "../../runtime/messenger.ts";
import type { DriveEntry } from "../../runtime/protocol.ts";
import { readUserFiles, type UserFile } from "../../runtime/sources/user-files.ts";
import { keeping } from "../../runtime/storage/database.ts";
import { deleteEarlierCard, loadDrive } from "../../runtime/storage/drives.ts";
import { agrees } from "../agrees.ts";
import { shortDate } from "../dates.ts";
import { datedName, offerDownload, pick } from "../file-transfer.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import { IconButton } from "../widgets.tsx";

const { emulator } = player;

async function downloadFile(path: string): Promise<void> {
  const [{ data }] = await emulator.call("readDrive", [path]);
  offerDownload(baseName(path), data);
}

async function downloadAll(entries: DriveEntry[]): Promise<void> {
  const paths = entries.map(({ path }) => path);
  const files = await emulator.call("readDrive", paths);
  offerDownload(datedName(".zip"), await inBackground("zip", files));
}

async function downloadSdCard(sectors?: SdState, date?: Date): Promise<void> {
  const image = await emulator.call("readSdCard", sectors);
  if (image) offerDownload(datedName(".img", date), image);
}

async function addFiles(picked: UserFile[]): Promise<void> {
  const files = await readUserFiles(picked);
  const names = new Set(files.map(({ path }) => foldName(path)));
  const there = (await emulator.call("listDrive")).map(({ path }) => path);
  const replaced = there.filter((path) => names.has(foldName(path)));
  if (replaced.length > 0 && !(await agrees(`Replace ${listOf(replaced)} on the drive?`))) return;
  for (const { path, data } of files) await emulator.call("writeDrive", path, data);
}

export function Drive(): JSX.Element {
  const [entries = [], change] = useLoaded(() => emulator.call("listDrive"), player.changes.value);
  const hasSdCard = emulator.status.value?.fittings.hasSdCard;
  async function discard(): Promise<void> {
    if (await agrees("Discard all that this program has written, and restart it?"))
      change(player.discardWritten());
  }
  return (
    <>
      <p class="hint">
        {keeping.value === "in page"
          ? "This browser lets the page store nothing, so download what you want to keep."
          : "What the program writes here is kept in this browser, and is there when you open it again."}
        {hasSdCard
          ? " The card goes back in time with the machine, and a later one is then kept here."
          : " Loading a state or rewinding undoes none of it."}
      </p>
      {hasSdCard ? <EarlierCards /> : <Listing entries={entries} change={change} />}
      <div class="buttons">
        {hasSdCard ? (
          <button class="button" onClick={() => attempt(downloadSdCard())}>
            <Icon name="download" /> Download the SD card image
          </button>
        ) : (
          <>
            <button
              class="button"
              onClick={() => pick("files", async (files) => change(addFiles(files)))}
            >
              <Icon name="folder" /> Add files
            </button>
            <button
              class="button"
              disabled={entries.length === 0}
              onClick={() => attempt(downloadAll(entries))}
            >
              <Icon name="download" /> Download all
            </button>
          </>
        )}
        <button class="button" onClick={discard}>
          <Icon name="trash" /> Discard changes
        </button>
      </div>
    </>
  );
}

function Listing({
  entries,
  change,
}: {
  entries: DriveEntry[];
  change(work: Promise<unknown>): void;
}): JSX.Element {
  if (entries.length === 0) return <p class="empty">The drive is empty.</p>;
  const remove = async (path: string): Promise<unknown> =>
    (await agrees(`Delete ${path}?`)) && change(emulator.call("writeDrive", path, null));
  return (
    <ul class="listing">
      {entries.map(({ path, size, written }) => (
        <li key={path}>
          <span class="name">{path}</span>
          {written && <span class="machine">written</span>}
          <small>{inBytes(size)}</small>
          <IconButton
            icon="download"
            label={`Download ${path}`}
            onClick={() => attempt(downloadFile(path))}
          />
          <IconButton icon="trash" label={`Delete ${path}`} onClick={() => remove(path)} />
        </li>
      ))}
    </ul>
  );
}

function EarlierCards(): JSX.Element {
  const { id } = player.running;
  const [drive, change] = useLoaded(() => loadDrive(id));
  return (
    <ul class="listing">
      {drive?.earlierCards?.map(({ replacedAt, sectors }) => {
        const name = `the card as it was until ${shortDate(replacedAt)}`;
        return (
          <li key={replacedAt}>
            <span class="name">{name}</span>
            <IconButton
              icon="download"
              label={`Download ${name}`}
              onClick={() => attempt(downloadSdCard(sectors, new Date(replacedAt)))}
            />
            <IconButton
              icon="trash"
              label={`Delete ${name}`}
              onClick={async () =>
                (await agrees(`Delete ${name}?`)) && change(deleteEarlierCard(id, replacedAt))
              }
            />
          </li>
        );
      })}
    </ul>
  );
}
