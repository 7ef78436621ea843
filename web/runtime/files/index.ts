/** The page's handle on the second worker, which packs and unpacks files. */

import { Remote } from "../remote.ts";
import { buffersIn } from "./buffers.ts";
import type { FileService } from "./service.ts";

const remote = new Remote<FileService>(
  new Worker(new URL("./main.ts", import.meta.url), { type: "module" }),
);

/** Calls a method of `FileService`. All bytes in `args` move there, and are left empty here. */
export function inBackground<M extends keyof FileService>(
  method: M,
  ...args: Parameters<FileService[M]>
): Promise<Awaited<ReturnType<FileService[M]>>> {
  return remote.call(method, args, buffersIn(args));
}
