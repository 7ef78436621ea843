/** What can be started with no file: the games and examples that come with beam65, and an empty X16. */

import type { Assets } from "../assets.ts";
import { decodeText } from "../text.ts";
import { X16 } from "../x16/definition.ts";
import type { OpenedProgram } from "./open.ts";

export const BUILT_IN_GAMES = ["solitaire", "bigdig"] as const;
export type BuiltInGame = (typeof BUILT_IN_GAMES)[number];

export function isBuiltInGame(name: string): name is BuiltInGame {
  return (BUILT_IN_GAMES as readonly string[]).includes(name);
}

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
  const files = await Promise.all(
    names.map(async (path) => ({ path, data: await assets(`roms/${game}/${path}`) })),
  );
  const [{ path, data }] = files;
  return game === "solitaire"
    ? {
        kind: "program",
        name: "Solitaire",
        path,
        files,
        setup: { machine: "x16", program: data, files },
      }
    : {
        kind: "program",
        name: "Big Dig",
        path,
        files,
        setup: { machine: "vcs", image: data, name: path },
      };
}
