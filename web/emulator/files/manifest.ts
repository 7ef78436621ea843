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
});

export interface Manifest {
  name: string | undefined;
  /** Like `resources`, relative to the manifest. */
  start: string | undefined;
  resources: string[];
  settings: Pick<X16Setup, "ramKb" | "megahertz" | "keymap">;
}

export function readManifest(data: Uint8Array): Manifest {
  const parsed = schema.safeParse(parseJson(decodeText(data)));
  if (!parsed.success) {
    throw new InputError(
      `"${parsed.error.issues[0].path.join(".") || "the manifest"}" has the wrong type`,
    );
  }
  const { name, start_prg, start_bas, resources = [], ram, mhz, keymap, cpu, model } = parsed.data;
  if (start_prg && start_bas) throw new InputError("it gives both start_prg and start_bas");
  if (cpu === "c816" || model === "gs")
    throw new InputError("it asks for a 65C816, which beam65 does not emulate");
  checkSize(0, resources.length);
  const settings = {
    ...(ram && { ramKb: Number(ram) }),
    ...(mhz && { megahertz: Number(mhz) }),
    ...(keymap && { keymap }),
  };
  checkSettings({ machine: "x16", ...settings });
  return { name, start: start_prg || start_bas || undefined, resources, settings };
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
