/** The symbol files and sources that the user adds. They stay with the build that they were added to. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { DebugNotice } from "../../debugger/session/notices.ts";
import { isSymbolFile, SYMBOL_EXTENSIONS } from "../../debugger/symbols/kinds.ts";
import { InputError } from "../../emulator/errors.ts";
import { identify } from "../../emulator/files/identify.ts";
import { baseName, foldName, type NamedFile } from "../../emulator/named-file.ts";
import { decodeText } from "../../emulator/text.ts";
import { listOf } from "../../runtime/messenger.ts";
import type { Debuggee } from "../../runtime/protocol.ts";
import { readUserFiles, type UserFile } from "../../runtime/sources/user-files.ts";
import { loadAddedFiles, storeAddedFiles } from "../../runtime/storage/symbols.ts";
import { pick } from "../file-transfer.ts";
import { attempt, inform } from "../messages.tsx";
import { ask, subject } from "./link.ts";

const HIDDEN = /(^|\/)\./;
const TEXT_SAMPLE_BYTES = 1024;
const KINDS = SYMBOL_EXTENSIONS.map((extension) => `.${extension}`).join(" ");

const added = signal<readonly NamedFile[]>([]);
let debuggee: Debuggee | undefined;
/** The last build to be debugged, if it had symbols. */
let described: Debuggee | undefined;

export async function recallAddedFiles(next: Debuggee): Promise<NamedFile[]> {
  debuggee = next;
  const files = await loadAddedFiles(next.build).catch(() => []);
  if (debuggee === next) added.value = files;
  return files;
}

export function keepAddedFiles(notice: DebugNotice): void {
  if (notice.type === "added") attempt(setAdded(notice.files));
  if (notice.type !== "subject") return;
  const { hasSymbols } = notice.subject;
  if (!hasSymbols && described) remarkOnLoss(described, debuggee!);
  described = hasSymbols ? debuggee : undefined;
}

/** Adds files that were dropped, and says so, unless there is a program to open among them. */
export function takeDropped(files: NamedFile[]): boolean {
  const taken = files.some(isText) && !files.some((file) => isProgram(file, files));
  if (taken) attempt(add(files));
  return taken;
}

export function AddSymbols(): JSX.Element {
  const names = added.value.map(({ path }) => baseName(path));
  return (
    <>
      <button
        class="quiet"
        title={`Open a symbol file (${KINDS}), its sources, or both`}
        onClick={() => pick("files", addPicked)}
      >
        Add symbols…
      </button>
      {names.length > 0 && (
        <button class="quiet" title={`Forget ${listOf(names)}`} onClick={() => attempt(forget())}>
          Forget added
        </button>
      )}
    </>
  );
}

function remarkOnLoss(before: Debuggee, { id, name, build }: Debuggee): void {
  if (before.name !== name || (before.id === id && before.build === build)) return;
  const text =
    before.build === build
      ? `${name} came without its symbols this time. Drop them too.`
      : "This build has no symbols. Drop its own, as the last one's would be wrong.";
  inform(text, [], "while");
}

function setAdded(files: NamedFile[]): Promise<void> {
  added.value = files;
  return storeAddedFiles(debuggee!.build, files);
}

async function forget(): Promise<void> {
  await setAdded([]);
  await ask("reload");
}

async function addPicked(files: UserFile[]): Promise<void> {
  await add(await readUserFiles(files));
}

async function add(given: NamedFile[]): Promise<void> {
  const files = given.filter((file) => !HIDDEN.test(file.path) && isText(file));
  if (files.length === 0)
    throw new InputError(`None of those is a source or a symbol file (${KINDS}).`);
  await ask("addSymbols", files);
  const namesOf = (some: NamedFile[]): string => listOf(some.map(({ path }) => baseName(path)));
  const used = files.filter((file) => isSymbolFile(file) || isWanted(file));
  if (used.length > 0) inform(`Added ${namesOf(used)}.`);
  else inform(`No symbol file names ${namesOf(files)} yet.`, [], "while");
}

/** A `.bas` can also be batari Basic's source, and a `.bin` can be data that a source includes. */
function isProgram(file: NamedFile, files: NamedFile[]): boolean {
  const kind = identify(file);
  if (baseName(file.path) === debuggee?.name) return true;
  if (kind === "listing") return !isWanted(file) && !files.some(isSymbolFile);
  if (kind === "binary") return !files.some(isWanted) || files.some(isSymbolFile);
  return kind !== "unknown";
}

function isWanted({ path }: NamedFile): boolean {
  return subject.value?.wantedFiles.includes(foldName(baseName(path))) ?? false;
}

function isText({ data }: NamedFile): boolean {
  return !decodeText(data.subarray(0, TEXT_SAMPLE_BYTES)).includes("\0");
}
