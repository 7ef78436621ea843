import { z } from "zod/mini";
import { CONTROLLER_KINDS } from "../../emulator/vcs/controls.ts";
import { TV_STANDARDS } from "../../emulator/vcs/standards.ts";

export const RAM_SIZES_KB = [512, 1024, 1536, 2048] as const;

const bindings = z.catch(z.record(z.string(), z.array(z.string())), {});

/** A field that is missing or damaged takes its default, and costs the others nothing. */
const settingsSchema = z.object({
  volume: z.catch(z.number().check(z.gte(0), z.lte(1)), 0.8),
  muted: z.catch(z.boolean(), false),
  phosphor: z.catch(z.boolean(), false),
  pointerLock: z.catch(z.boolean(), false),
  ramKb: z.catch(z.literal(RAM_SIZES_KB), 512),
  zeroRam: z.catch(z.boolean(), false),
  /** The hash of the stored ROM that the X16 starts with, or null for the built-in firmware. */
  rom: z.catch(z.nullable(z.string()), null),
  x16Keys: bindings,
  vcsKeys: bindings,
});

export type Settings = z.infer<typeof settingsSchema>;

export function readSettings(stored: unknown): Settings {
  return settingsSchema.safeParse(stored).data ?? settingsSchema.parse({});
}

const controller = z.enum(CONTROLLER_KINDS);

const cartridgeSchema = z.partial(
  z.object({
    scheme: z.string(),
    tv: z.enum(TV_STANDARDS),
    controllers: z.tuple([controller, controller]),
  }),
);

/** What the user has chosen for one 2600 cartridge, in place of what is detected. */
export type CartridgeChoices = z.infer<typeof cartridgeSchema>;

export function readCartridgeChoices(stored: unknown): CartridgeChoices {
  return cartridgeSchema.safeParse(stored).data ?? {};
}
