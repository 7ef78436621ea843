/** Joins a game to the built player. docs/architecture.md explains the result. */

import { crc32 } from "@exodus/bytes/crc.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Assets, FIRMWARE_SYMBOLS } from "../assets.ts";
import { concatBytes } from "../bytes.ts";
import { writePack } from "../formats/pack.ts";
import { definitionOf, withSettings } from "../machines.ts";
import type { NamedFile } from "../named-file.ts";
import { decodeText } from "../text.ts";
import { ALPHABETS, type AlphabetName, toDigits } from "./digits.ts";
import type { PackedContents, PackedGame } from "./game.ts";
import { type Cargo, CARGO_ID, KIT } from "./layout.ts";
import { sealed } from "./seal.ts";

export type PackedForm = "site" | "file";

const PAGE = "index.html";
const SCRIPT = "game.js";
/** All the files that a packed site has. */
export const SITE_FILES: readonly string[] = [PAGE, SCRIPT];

/** A lone page is in ASCII, which any tool can read, until its game would grow by too much. */
const LARGEST_NARROW_GAME = 256 * 1024;

/** Gives the `SITE_FILES`, or for the form "file" only the page. The same game gives the same bytes. */
export async function packGame(
  game: PackedGame,
  assets: Assets,
  form: PackedForm,
): Promise<NamedFile[]> {
  const read = (player: string, debug: string): Promise<Uint8Array[]> =>
    Promise.all((game.hasDebugger ? [player, debug] : [player]).map((path) => assets(path)));
  const [loader, notices, parts] = await Promise.all([
    assets(KIT.loader),
    read(KIT.notices, KIT.debuggerNotices),
    read(KIT.player, KIT.debugger),
  ]);
  const contents = writePack(await contentsOf(game, assets));
  parts.push(contents);

  const isNarrow = form === "file" && contents.length <= LARGEST_NARROW_GAME;
  const alphabet: AlphabetName = isNarrow ? "narrow" : "wide";
  const bytes = concatBytes(parts);
  const digits = toDigits(bytes, ALPHABETS[alphabet]);
  const cargo: Cargo = { alphabet, sizes: parts.map(({ length }) => length) };
  const shell = {
    title: game.title,
    loader: decodeText(loader),
    notices: notices.map(decodeText).join("\n\n"),
  };
  if (form === "file")
    return [
      {
        path: PAGE,
        data: (isNarrow ? inUtf8 : inUtf16)(sealed(pageOf(shell, cargo, digits), game.id)),
      },
    ];
  // A browser must not join a new page to the script that it has kept from the last version.
  const file = { name: SCRIPT, version: crc32(bytes).toString(36) };
  return [
    { path: PAGE, data: inUtf8(sealed(pageOf(shell, { ...cargo, file }, ""), game.id)) },
    { path: SCRIPT, data: inUtf16(`beam65Digits="${digits}";`) },
  ];
}

async function contentsOf(game: PackedGame, assets: Assets): Promise<PackedContents> {
  const { hasDebugger, files } = game;
  // Whatever a caller has left in the setup, no ROM but ours is handed out.
  const setup = withSettings(game.setup, { rom: undefined });
  const { firmware } = definitionOf(setup).ours;
  const paths = [`build/${setup.machine}.wasm`];
  if (firmware) paths.push(firmware, ...(hasDebugger ? [FIRMWARE_SYMBOLS] : []));
  const needed = await Promise.all(paths.map(async (path) => [path, await assets(path)] as const));
  return {
    game: { ...game, setup, files: hasDebugger ? files : [] },
    build: bytesToHex(sha256(writePack(setup, 0))),
    assets: Object.fromEntries(needed),
  };
}

interface Shell {
  title: string;
  loader: string;
  notices: string;
}

/** The loader comes before the digits, so that it can speak up if the file ends among them. */
function pageOf({ title, loader, notices }: Shell, cargo: Cargo, digits: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<meta name="generator" content="beam65">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
</head>
<body>
<div id="app"><p style="padding:2em;font:16px system-ui;text-align:center"><noscript>This game needs JavaScript.</noscript></p></div>
<script>${loader}</script>
<!--
${notices}
-->
<script type="text/plain" id="${CARGO_ID}" data-cargo="${escapeHtml(JSON.stringify(cargo))}">${digits}</script>
</body>
</html>
`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function inUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** The byte order mark outranks whatever encoding a server or the page itself names. */
function inUtf16(text: string): Uint8Array {
  return utf16fromStringLoose(`\ufeff${text}`, "uint8-le");
}
