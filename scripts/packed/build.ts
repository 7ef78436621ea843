/** Builds the player that packed games carry. docs/architecture.md explains its form. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type LibraryOptions, normalizePath, type Plugin, type Rolldown } from "vite";
import { type Code, KIT, KIT_FOLDER, PAGE_MODULE } from "../../web/emulator/packed/layout.ts";
import { ROOT } from "../paths.ts";
import { librariesOf, noticesOf } from "./notices.ts";
import { threadsPlugin } from "./threads-plugin.ts";

type Chunk = Rolldown.OutputChunk;
type Output = Rolldown.RolldownOutput["output"];

const source = (path: string): string => normalizePath(join(ROOT, "web", path));

/** Where the page and the worker each load their half of the debugger. */
const DEBUGGER = ["ui/debugger/index.tsx", "runtime/debug/index.ts"].map(source);
/** A packed game opens no archives, and packs no others. */
const LEFT_OUT = /\/(unzip\.ts|publish\.tsx)$/;

export async function buildPackedPlayer(): Promise<void> {
  const [[loader], output] = await Promise.all([
    bundle({ entry: source("ui/packed/loader.ts"), formats: ["iife"], name: "loader" }, []),
    bundle({ entry: source("ui/packed/main.tsx"), formats: ["cjs"], fileName: () => PAGE_MODULE }, [
      threadsPlugin(),
      assetsPlugin(),
    ]),
  ]);
  const chunks = output.filter((file) => file.type === "chunk");
  const entries = entriesInUse(chunks);
  const threads = Object.fromEntries(
    entries.map((entry) => [entry.fileName, reach([entry], chunks).map(nameOf)]),
  );
  const others = chunks.filter(({ facadeModuleId }) => !DEBUGGER.includes(facadeModuleId ?? ""));
  const player = reach(entries, others);
  const debug = reach(entries, chunks).filter((chunk) => !player.includes(chunk));
  const [ofPlayer, ofDebugger] = [player, debug].map((part) =>
    librariesOf(part.flatMap(({ moduleIds }) => moduleIds)),
  );

  const files: Record<keyof typeof KIT, string | Uint8Array> = {
    loader: loader.code,
    player: packCode(player, threads, output),
    debugger: packCode(debug, {}, output),
    notices: noticesOf([ROOT, ...ofPlayer]),
    debuggerNotices: noticesOf(ofDebugger.filter((library) => !ofPlayer.includes(library))),
  };
  mkdirSync(join(ROOT, KIT_FOLDER), { recursive: true });
  for (const [part, content] of Object.entries(files))
    writeFileSync(join(ROOT, KIT[part as keyof typeof KIT]), content);
}

async function bundle(lib: LibraryOptions, plugins: Plugin[]): Promise<Output> {
  const [{ output }] = (await build({
    configFile: false,
    root: ROOT,
    mode: "packed",
    logLevel: "warn",
    publicDir: false,
    define: { "process.env.NODE_ENV": '"production"' },
    plugins,
    build: {
      lib,
      write: false,
      cssCodeSplit: lib.formats![0] === "cjs",
      target: "es2023",
      rolldownOptions: {
        external: LEFT_OUT,
        checks: { bundlerTimings: false },
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  })) as Rolldown.RolldownOutput[];
  return output;
}

function assetsPlugin(): Plugin {
  return {
    name: "packed-assets",
    enforce: "pre",
    load: {
      filter: { id: source("runtime/assets.ts") },
      handler: () => `export * from ${JSON.stringify(source("ui/packed/assets.ts"))};`,
    },
  };
}

/** A worker is built even if the code that starts it turns out to be only for the app. */
function entriesInUse(chunks: Chunk[]): Chunk[] {
  const page = chunks.find(({ fileName }) => fileName === PAGE_MODULE)!;
  const ofPage = reach([page], chunks);
  const isStarted = ({ isEntry, fileName }: Chunk): boolean =>
    isEntry && fileName !== PAGE_MODULE && ofPage.some(({ code }) => code.includes(fileName));
  return [page, ...chunks.filter(isStarted)];
}

function nameOf({ fileName }: Chunk): string {
  return fileName;
}

/** Those of `chunks` that the `first` may load, sooner or later. */
function reach(first: Chunk[], chunks: Chunk[]): Chunk[] {
  const reached = new Set(first);
  for (const { imports, dynamicImports } of reached)
    for (const other of chunks)
      if ([...imports, ...dynamicImports].includes(other.fileName)) reached.add(other);
  return [...reached];
}

function packCode(chunks: Chunk[], threads: Code["threads"], output: Output): Uint8Array {
  const sheets = chunks.flatMap(({ viteMetadata }) => [...viteMetadata!.importedCss]);
  const code: Code = {
    modules: Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
    threads,
    styles: output
      .flatMap((file) =>
        file.type === "asset" && sheets.includes(file.fileName) ? file.source : [],
      )
      .join(""),
  };
  return gzipSync(JSON.stringify(code), { level: 9 });
}
