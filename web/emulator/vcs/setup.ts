import { z } from "zod/mini";
import { bytesSchema } from "../byte-schema.ts";
import { type ControllerSetup, storedControllers } from "./controls.ts";
import { TV_STANDARDS, type TvStandard } from "./standards.ts";

/** Whatever is left out is detected. */
export interface VcsSetup extends ControllerSetup {
  machine: "vcs";
  /** The cartridge's file. */
  image: Uint8Array;
  /** The file's name, which can tell the scheme, the TV standard and the controllers. */
  name?: string;
  /** One of `SCHEME_NAMES`, in any case. */
  scheme?: string;
  tv?: TvStandard;
  /** Decides what RAM and the timer hold at power-on. */
  seed?: number;
}

/** A `VcsSetup` as files store it. */
export const storedVcsSetup = z.object({
  machine: z.literal("vcs"),
  image: bytesSchema,
  name: z.optional(z.string()),
  scheme: z.optional(z.string()),
  tv: z.optional(z.enum(TV_STANDARDS)),
  ...storedControllers,
  seed: z.optional(z.number()),
});
