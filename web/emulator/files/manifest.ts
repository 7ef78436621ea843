/** x16emu's `manifest.json`, which names a program's files and the one to start. */

import { z } from "zod/mini";
import { InputError } from "../errors.ts";
import { decodeText } from "../text.ts";
import { checkSettings, type X16Setup } from "../x16/setup.ts";
import { checkSize } from "./limits.ts";

const amount = z.optional(z.union([z.number(), z.string().check(z.regex(/^\s*\d*\s*$/))]));
const schema = z.object({
  name: z.optional(z.string()),
  start_prg: z.optional(z.string()),
  start_bas: z.optional(z.string()),
  resources: z.optional(z.array(z.string())),
  ram: amount,
  mhz: amount,
  keymap: z.optional(z.string()),
  cpu: z.optional(z.string()),
  model: z.optional(z.string()),
  longpwron: z.optional(z.unknown()),
});

export interface Manifest {
  name: string | undefined;
  /** Like `resources`, relative to the manifest. As in x16emu, a listing comes before a PRG. */
  start: string | undefined;
  /** Whether `start` is text to enter, whatever its name. */
  isListing?: true;
  /** Where `start` is loaded, if not where its header says. */
  address?: number;
  resources: string[];
  settings: Pick<X16Setup, "ramKb" | "megahertz" | "keymap" | "longPress">;
}

export function readManifest(data: Uint8Array): Manifest {
  const parsed = schema.safeParse(parseJson(decodeText(data)));
  if (!parsed.success) {
    throw new InputError(
      `"${parsed.error.issues[0].path.join(".") || "the manifest"}" has the wrong type`,
    );
  }
  const { name, start_prg, start_bas, resources = [], ram, mhz, keymap, cpu, model } = parsed.data;
  if (cpu === "c816" || model === "gs")
    throw new InputError("it asks for a 65C816, which beam65 does not emulate");
  checkSize(0, resources.length);
  const settings = {
    ...(ram && { ramKb: Number(ram) }),
    ...(mhz && { megahertz: Number(mhz) }),
    ...(keymap && { keymap }),
    ...(Boolean(parsed.data.longpwron) && { longPress: true }),
  };
  checkSettings({ machine: "x16", ...settings });
  if (start_bas) return { name, start: start_bas, isListing: true, resources, settings };
  if (!start_prg) return { name, start: undefined, resources, settings };
  const { file, address } = splitPrgArgument(start_prg);
  return { name, start: file, address, resources, settings };
}

/** x16emu's way to name a PRG: `FILE`, or `FILE,ADDRESS` in hex. */
export function splitPrgArgument(text: string): { file: string; address?: number } {
  const [, file, digits] = /^(.*?)(?:,(?:\$|0x)?([\da-f]{1,4}))?$/is.exec(text)!;
  return { file, address: digits === undefined ? undefined : parseInt(digits, 16) };
}

function parseJson(text: string): unknown {
  try {
    // To x16emu, a null is the same as no value.
    return JSON.parse(text, (_key, value: unknown) => value ?? undefined);
  } catch (error) {
    throw new InputError(`it is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}`, {
      cause: error,
    });
  }
}
