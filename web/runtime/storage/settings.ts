import { z } from "zod/mini";
import { definedIn } from "../../emulator/defined.ts";
import { controllerChoices } from "../../emulator/vcs/controls.ts";
import { TV_STANDARDS } from "../../emulator/vcs/standards.ts";
import { PHOSPHOR_MODES, type PhosphorMode } from "../video/phosphor.ts";

export const RAM_SIZES_KB = [512, 1024, 1536, 2048] as const;

const bindings = z.catch(z.record(z.string(), z.array(z.string())), {});

/** A field that is missing or damaged takes its default, and costs the others nothing. */
const settingsSchema = z.object({
  volume: z.catch(z.number().check(z.gte(0), z.lte(1)), 0.8),
  muted: z.catch(z.boolean(), false),
  /** Blends the frames of every cartridge that has no choice of its own, flicker or not. */
  phosphor: z.catch(z.boolean(), false),
  pointerLock: z.catch(z.boolean(), false),
  ramKb: z.catch(z.literal(RAM_SIZES_KB), 512),
  zeroRam: z.catch(z.boolean(), false),
  /** The hash of the stored ROM that the X16 starts with, or null for the built-in firmware. */
  rom: z.catch(z.nullable(z.string()), null),
  x16Keys: bindings,
  vcsKeys: bindings,
  /** Whether to show buttons for fingers, by machine. One that is absent has its own default. */
  touchPads: z.catch(z.record(z.string(), z.boolean()), {}),
});

export type Settings = z.infer<typeof settingsSchema>;

export function readSettings(stored: unknown): Settings {
  return settingsSchema.safeParse(stored).data ?? settingsSchema.parse({});
}

/** A choice that is damaged, or from a later release, is no choice, and costs the others nothing. */
function choice<T extends z.ZodMiniType>(schema: T): z.ZodMiniCatch<z.ZodMiniOptional<T>> {
  return z.catch(z.optional(schema), undefined);
}

const cartridgeSchema = z.object({
  scheme: choice(z.string()),
  tv: choice(z.enum(TV_STANDARDS)),
  controllers: choice(controllerChoices.controllers),
  left: choice(controllerChoices.left),
  right: choice(controllerChoices.right),
  paddle: choice(controllerChoices.paddle),
  phosphor: choice(z.enum(PHOSPHOR_MODES)),
});

/** What the user has chosen for one 2600 cartridge, in place of what is detected. */
export type CartridgeChoices = Partial<z.infer<typeof cartridgeSchema>>;

/** Earlier releases stored both ports as one pair, which is read as a choice for each. */
export function readCartridgeChoices(stored: unknown): CartridgeChoices {
  const { controllers, ...choices } = cartridgeSchema.safeParse(stored).data ?? {};
  return definedIn({ left: controllers?.[0], right: controllers?.[1], ...definedIn(choices) });
}

export function phosphorModeOf(choices: CartridgeChoices, { phosphor }: Settings): PhosphorMode {
  return choices.phosphor ?? (phosphor ? "on" : "auto");
}
