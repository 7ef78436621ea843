/** The only script that a packed game's page holds as it is. It unpacks the player, and starts it. */

import { ALPHABETS, fromDigits } from "../../emulator/packed/digits.ts";
import { type Cargo, CARGO_ID, type Code, PAGE_MODULE } from "../../emulator/packed/layout.ts";
import { link } from "./link.ts";

const root = document.getElementById("app")!;
const notice = root.firstElementChild!;

function fail(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  notice.setAttribute("role", "alert");
  notice.textContent = `${document.title} cannot start: ${cause}.`;
  root.replaceChildren(notice);
}

function damaged(name: string = "this file"): Error {
  return new Error(`${name} is damaged or cut short. Download or upload it again`);
}

function addScript(properties: Partial<HTMLScriptElement>): void {
  document.head.appendChild(Object.assign(document.createElement("script"), properties)).remove();
}

async function digitsIn({ name, version }: NonNullable<Cargo["file"]>): Promise<string> {
  const missing = `${name} could not be read. It must be beside this page, so unpack all of a ZIP first`;
  await new Promise((onload, reject) =>
    addScript({ src: `${name}?${version}`, onload, onerror: () => reject(new Error(missing)) }),
  );
  const digits = globalThis.beam65Digits ?? "";
  globalThis.beam65Digits = undefined;
  return digits;
}

async function readCode(gzipped: Uint8Array<ArrayBuffer>): Promise<Code> {
  return new Response(
    new Response(gzipped).body!.pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

async function unpack(): Promise<{ code: Code; contents: Uint8Array }> {
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly)
    throw new Error("this browser is too old, or has WebAssembly switched off");
  const element = document.getElementById(CARGO_ID);
  if (!element) throw damaged();
  element.remove();
  const { alphabet, sizes, file }: Cargo = JSON.parse(element.dataset.cargo!);
  const digits = file ? await digitsIn(file) : element.textContent;
  const total = sizes.reduce((sum, size) => sum + size);
  const bytes = fromDigits(digits, ALPHABETS[alphabet], total);
  if (!bytes) throw damaged(file?.name);
  let end = 0;
  const parts = sizes.map((size) => bytes.subarray(end, (end += size)));
  const contents = parts.pop()!;
  const codes = await Promise.all(parts.map(readCode)).catch(() => {
    throw damaged(file?.name);
  });
  const code = codes.reduce((whole, { modules, styles }) => ({
    ...whole,
    modules: { ...whole.modules, ...modules },
    styles: whole.styles + styles,
  }));
  return { code, contents };
}

async function start(): Promise<void> {
  const { code, contents } = await unpack();
  document.head.appendChild(document.createElement("style")).textContent = code.styles;
  globalThis.beam65Unpacked = { code, contents, fail };
  addScript({
    text: `try { ${link(code, PAGE_MODULE)} } catch (error) { beam65Unpacked.fail(error) }`,
  });
}

notice.textContent = `Loading ${document.title}…`;
addEventListener("DOMContentLoaded", () => start().catch(fail));
