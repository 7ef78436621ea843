/** What can be started with no file: the games and examples that come with beam65, and an empty X16. */

import type { Assets } from "../assets.ts";
import { decodeText } from "../text.ts";
import { X16 } from "../x16/definition.ts";
import type { ProgramHelp } from "./help.ts";
import type { OpenedProgram } from "./open.ts";

export const BUILT_IN_GAMES = ["solitaire", "bigdig"] as const;
export type BuiltInGame = (typeof BUILT_IN_GAMES)[number];

export function isBuiltInGame(name: string): name is BuiltInGame {
  return (BUILT_IN_GAMES as readonly string[]).includes(name);
}

/**
 * The SHA-256 of each released build that is not today's. A state brings its own build, and by this
 * it still finds its game's slots and drive.
 */
export const EARLIER_BUILDS: Readonly<Partial<Record<string, BuiltInGame>>> = {
  d809a9d006a57ba2252df3bffa157b0e13beb6946f3ec1275625aa606adf33cc: "solitaire",
  e3552268f6b8a6c7551ab396fb4ce679c725c1133c13860dfaa8de58dd01895b: "bigdig",
};

/** The listings in `roms/basic/`, by the names that links give them. */
export const BASIC_EXAMPLES = {
  "basic-hello": { name: "Hello", path: "hello.bas" },
  "basic-flower": { name: "Flower", path: "flower.bas" },
  "basic-tune": { name: "Music box", path: "tune.bas" },
  "basic-snake": { name: "Snake", path: "snake.bas" },
} as const;
export type BasicExample = keyof typeof BASIC_EXAMPLES;

export function isBasicExample(name: string): name is BasicExample {
  return Object.hasOwn(BASIC_EXAMPLES, name);
}

export type BuiltIn = BuiltInGame | BasicExample;
export const BUILT_IN_PROGRAMS = [...BUILT_IN_GAMES, ...Object.keys(BASIC_EXAMPLES)] as BuiltIn[];

export function bareX16(): OpenedProgram {
  return { kind: "program", name: X16.name, path: "", files: [], setup: { machine: "x16" } };
}

async function openExample(example: BasicExample, assets: Assets): Promise<OpenedProgram> {
  const { name, path } = BASIC_EXAMPLES[example];
  const data = await assets(`roms/basic/${path}`);
  const setup = { machine: "x16", basic: decodeText(data) } as const;
  return { kind: "program", name, path, files: [{ path, data }], setup };
}

export async function openBuiltIn(game: BuiltIn, assets: Assets): Promise<OpenedProgram> {
  if (isBasicExample(game)) return openExample(game, assets);
  const names =
    game === "solitaire" ? ["SOLITAIRE.PRG", "TILES.BIN", "BTILES.BIN"] : ["bigdig.a26"];
  const [helpFile, ...files] = await Promise.all(
    ["help.json", ...names].map(async (path) => ({
      path,
      data: await assets(`roms/${game}/${path}`),
    })),
  );
  const [{ path, data }] = files;
  const help = JSON.parse(decodeText(helpFile.data)) as ProgramHelp;
  return game === "solitaire"
    ? {
        kind: "program",
        name: "Solitaire",
        path,
        files,
        help,
        setup: { machine: "x16", program: data, files },
      }
    : {
        kind: "program",
        name: "Big Dig",
        path,
        files,
        help,
        setup: { machine: "vcs", image: data, name: path },
      };
}
