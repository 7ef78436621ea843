/**
 * The debugger knows a source by the name in its symbol file, and an editor by its path. One that is
 * not on disk, such as a BASIC program in memory, goes by a number, with which the editor asks for it.
 */

import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { orComplaint } from "../../web/debugger/complaint.ts";
import type { Debugger, SourceLine } from "../../web/debugger/index.ts";
import { splitLines } from "../../web/debugger/symbols/symbol-file.ts";
import { InputError } from "../../web/emulator/errors.ts";
import { decodeText } from "../../web/emulator/text.ts";
import { readUserFile } from "../common/files.ts";
import { realPath } from "../common/inputs.ts";
import type { Editor } from "./editor.ts";
import type { Program } from "./program.ts";

export class Sources {
  private debug!: Debugger;
  /** The sources that are on disk, with the paths at which they were found. */
  private readonly paths = new Map<string, string>();
  /** For a real path, the one that the editor has used. Any other would open the file a second time. */
  private readonly spellings = new Map<string, string>();
  /** By their references, which count from 1. An editor keeps each text, so one that changes gets another. */
  private readonly handedOut: { file: string; lines: readonly string[] }[] = [];
  private toldListing: Dap.Source | undefined;

  constructor(private readonly editor: Editor) {}

  use(debug: Debugger, { locate, listingPath }: Program): void {
    const { symbols, interpreter } = (this.debug = debug);
    this.paths.clear();
    for (const file of symbols.files) {
      const read = symbols.pathOf(file);
      if (read && existsSync(locate(read))) this.paths.set(file, locate(read));
    }
    const listing = interpreter?.listing();
    if (listing && listingPath && holds(listingPath, listing.text))
      this.paths.set(listing.file, listingPath);
    this.toldListing = this.listing;
  }

  get all(): Dap.Source[] {
    const { listing } = this;
    const built = this.debug.symbols.files.map((file) => this.describe(file)!);
    return listing ? [listing, ...built] : built;
  }

  /** Gives nothing for a source whose text was not found. */
  describe(file: string): Dap.Source | undefined {
    const { symbols } = this.debug;
    const [path, lines] = [this.paths.get(file), symbols.source(file)];
    if (!lines) return undefined;
    const origin = symbols.isFirmware(file) ? "firmware" : undefined;
    if (path) {
      const spelt = this.spellings.get(realPath(path)) ?? path;
      return { name: basename(spelt), path: this.editor.theirPath(spelt), origin };
    }
    const known = this.handedOut.findIndex((source) => source.lines === lines) + 1;
    return { name: file, sourceReference: known || this.handedOut.push({ file, lines }), origin };
  }

  /** The fields with which the protocol points at a line. */
  place(at: SourceLine | undefined): { source: Dap.Source; line: number } | undefined {
    const source = at && this.describe(at.file);
    return source && { source, line: this.editor.theirLine(at.line) };
  }

  /** What a source is known by from one run to the next: its real path, or else its name. */
  identify({ path, name, sourceReference }: Dap.Source): string {
    if (sourceReference || !path)
      return this.handedOut[(sourceReference ?? 0) - 1]?.file ?? name ?? "";
    const spelt = resolve(this.editor.ourPath(path));
    this.spellings.set(realPath(spelt), spelt);
    return realPath(spelt);
  }

  /** The debugger's name for what `identify` gave. */
  fileOf(identity: string): string {
    const { symbols } = this.debug;
    if (symbols.source(identity)) return identity;
    for (const [file, path] of this.paths) if (realPath(path) === identity) return file;
    const name = basename(identity);
    const namesake = orComplaint(() => ({ file: symbols.fileCalled(name) }));
    if (typeof namesake === "object" && !symbols.source(namesake.file))
      throw new InputError(
        `${name} was not found near the symbols: add its folder to "sourceFolders"`,
      );
    const hasLines = symbols.loaded.some(({ system, lines }) => !system && lines.length > 0);
    throw new InputError(
      hasLines || this.listing
        ? `the program was not built from this ${name}`
        : "the program has no symbol file that gives source lines",
    );
  }

  text(source: Dap.Source): string {
    const handedOut = this.handedOut[(source.sourceReference ?? 0) - 1]?.lines;
    return (handedOut ?? this.debug.symbols.source(this.fileOf(this.identify(source))) ?? []).join(
      "\n",
    );
  }

  /** A BASIC program can be edited or replaced while it is debugged. */
  noticeListing(): void {
    const [was, now] = [this.toldListing, this.listing];
    this.toldListing = now;
    if (JSON.stringify(was) === JSON.stringify(now)) return;
    if (was) this.editor.tell("loadedSource", { reason: "removed", source: was });
    if (now) this.editor.tell("loadedSource", { reason: "new", source: now });
  }

  private get listing(): Dap.Source | undefined {
    const { interpreter } = this.debug;
    const file = interpreter?.hasProgram ? interpreter.listing()?.file : undefined;
    return file === undefined ? undefined : this.describe(file);
  }
}

/** A saved state or an archive also gives its name to the listing that is inside it. */
function holds(path: string, lines: readonly string[]): boolean {
  const found = orComplaint(() => splitLines(decodeText(readUserFile(path))));
  return typeof found === "object" && found.join("\n").trimEnd() === lines.join("\n").trimEnd();
}
