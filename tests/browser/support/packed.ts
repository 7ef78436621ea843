/** Packed games, and the places from which people play them. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageAssets } from "../../../node/common/assets.ts";
import { LAN_HOST } from "../../../scripts/browsers.ts";
import type { StaticHost } from "../../../scripts/static-host.ts";
import type { NamedFile } from "../../../web/emulator/named-file.ts";
import type { PackedGame } from "../../../web/emulator/packed/game.ts";
import { type PackedForm, packGame } from "../../../web/emulator/packed/site.ts";
import type { Setup } from "../../../web/emulator/setup.ts";
import { RESULT } from "./programs.ts";

/** Scrolls for ever, and counts presses of Space in a file. RESULT is one more than the count. */
export const SCROLLER = `10 OPEN 2,8,2,"SCORE,S,R":GET#2,S$:CLOSE 2:S=VAL(S$)
20 POKE ${RESULT},S+1:PRINT RND(1):GET K$:IF K$<>" " THEN 20
30 S=S+1:OPEN 2,8,2,"@:SCORE,S,W":PRINT#2,CHR$(48+S):CLOSE 2:GOTO 20
`;

/** Where `colourCycler` keeps what it has read of the joysticks. */
export const STICKS = 0x80;

/** A 2600 cartridge whose picture goes through all the colours. */
export function colourCycler() {
  const WSYNC = [0x85, 0x02];
  const code = [
    [0xa9, 2, 0x85, 0x00], WSYNC, WSYNC, WSYNC, [0xa9, 0, 0x85, 0x00, 0x85, 0x01], // VSYNC
    [0xe6, 0x81, 0xa5, 0x81, 0x85, 0x09], // the count of frames, to COLUBK
    [0xad, 0x80, 0x02, 0x85, STICKS],
    [0xa2, 0], WSYNC, [0xca, 0xd0, 0xfb], WSYNC, WSYNC, WSYNC, [0x4c, 0x00, 0xf0],
  ]; // prettier-ignore
  const image = new Uint8Array(4096);
  image.set(code.flat());
  image.set([0x00, 0xf0], 0xffc);
  return image;
}

export function pack(setup: Setup, form: PackedForm, game: Partial<PackedGame> = {}) {
  const plain = { title: "My game", id: "mine", path: "", files: [], hasDebugger: false };
  return packGame({ ...plain, setup, ...game }, packageAssets, form);
}

/** Returns the address that a double click on the page leads to. */
export function putOnDisk(files: NamedFile[], folder: string) {
  mkdirSync(folder, { recursive: true });
  for (const { path, data } of files) writeFileSync(join(folder, path), data);
  return pathToFileURL(join(folder, "index.html")).href;
}

/** Says that every file is UTF-8, as many hosts do. Returns the page's address. */
export function putOnHost(files: NamedFile[], host: StaticHost) {
  for (const { path, data } of files) {
    const type = path.endsWith(".html") ? "text/html" : "text/javascript";
    host.files.set(`game/${path}`, (_, response) =>
      response.setHeader("Content-Type", `${type}; charset=utf-8`).end(data),
    );
  }
  return `${host.url}game/index.html`;
}

/** A long page on another site, with `url` in a small frame at its top left. */
export function putInFrame(url: string, host: StaticHost, attributes = "") {
  const page = `<!doctype html><body style="margin:0;height:5000px">
    <iframe src="${url}?v=1" width="480" height="360" style="border:0" ${attributes}></iframe>`;
  host.files.set("outer.html", (_, response) =>
    response.setHeader("Content-Type", "text/html").end(page),
  );
  return `${host.url.replace("127.0.0.1", LAN_HOST)}outer.html`;
}
