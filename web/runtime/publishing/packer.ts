/** Chooses a pack's files and packs them, in a worker of its own, since a trial run takes a whole machine. */

import { gatherOurSymbols, gatherSymbols } from "../../debugger/symbols/gather.ts";
import { InputError } from "../../emulator/errors.ts";
import { isBuiltInGame } from "../../emulator/files/built-in.ts";
import { baseName, type NamedFile } from "../../emulator/named-file.ts";
import { type FileForm, packAsFile } from "../../emulator/publishing/forms.ts";
import { defaultTitle, type Labels, labelled } from "../../emulator/publishing/labels.ts";
import { partsOfOpened } from "../../emulator/publishing/opened.ts";
import { type Plan, planPack } from "../../emulator/publishing/plan.ts";
import { type Running, RunningGame, type Start } from "../../emulator/publishing/running.ts";
import type { Wish } from "../../emulator/publishing/wishes.ts";
import { decodeText } from "../../emulator/text.ts";
import { siteAssets } from "../assets.ts";
import { readerFor } from "../debug/symbols.ts";
import type { Program } from "../program.ts";

/** What there is to choose from. */
export interface Offer {
  /** Each has the title that suits it. */
  starts: (Start & { title: string })[];
  written: string[];
}

/** What decides which files there are. */
export interface Basis {
  /** Its place among the `starts`. */
  start: number;
  takesWritten: boolean;
  debugging: "none" | "debugger" | "sources";
}

export type Preview = Pick<Plan, "verdicts" | "warnings">;

/** For a file that has gone with its release, some hosts answer with their front page. */
async function ownFiles(path: string): Promise<Uint8Array> {
  const data = await siteAssets(path).catch(() => undefined);
  if (data && !/^\s*<(!doctype|html)/i.test(decodeText(data.subarray(0, 64)))) return data;
  throw new InputError(
    "Part of beam65 could not be downloaded. Go online, or reload the page if the app has been updated",
  );
}

export class Packer {
  private program!: Program;
  private game!: RunningGame;

  open(program: Program, now: Pick<Running, "written" | "basicMemory">): Offer {
    this.program = program;
    this.game = new RunningGame({ ...program, ...now });
    const { title, names } = partsOfOpened(program);
    const own =
      program.origin.kind === "built-in"
        ? program.name
        : (title ?? defaultTitle([...names, program.name]));
    const starts = this.game.starts.map((start) => ({
      ...start,
      title:
        start.path === undefined
          ? own
          : defaultTitle([baseName(start.path), ...(program.path ? [own] : [])]),
    }));
    return { starts, written: this.game.written };
  }

  async preview(basis: Basis): Promise<Preview> {
    const { verdicts, warnings } = await this.plan(basis, []);
    return { verdicts, warnings };
  }

  async pack(
    basis: Basis,
    wishes: Wish[],
    labels: Labels,
    form: FileForm,
  ): Promise<{ data: Uint8Array; warnings: string[] }> {
    const isOwn = this.game.starts[basis.start].path === undefined;
    const described = labelled(labels, isOwn ? this.program.help : undefined);
    const { contents, warnings } = await this.plan(basis, wishes);
    const game = { ...contents, ...described, hasDebugger: basis.debugging !== "none" };
    return { warnings, data: await packAsFile(game, ownFiles, form) };
  }

  private async plan({ start, takesWritten, debugging }: Basis, wishes: Wish[]): Promise<Plan> {
    const project = this.game.project(this.game.starts[start], takesWritten);
    const hasSources = debugging === "sources" && project.start === undefined;
    const sources = hasSources ? await this.sources() : [];
    return planPack({ ...project, sources, wishes }, ownFiles);
  }

  private sources(): Promise<NamedFile[]> {
    const { origin, path, setup } = this.program;
    return origin.kind === "built-in" && isBuiltInGame(origin.game)
      ? gatherOurSymbols(setup, ownFiles)
      : gatherSymbols(path, readerFor(this.program));
  }
}
