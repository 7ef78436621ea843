import { z } from "zod/mini";
import { bytesSchema } from "../byte-schema.ts";
import { CONTROLLER_KINDS, type Controllers } from "./controls.ts";
import { TV_STANDARDS, type TvStandard } from "./standards.ts";

/** Whatever is left out is detected. */
export interface VcsSetup {
  machine: "vcs";
  /** The cartridge's file. */
  image: Uint8Array;
  /** The file's name, which is the only sign of SECAM or of a driving controller. */
  name?: string;
  /** One of `SCHEME_NAMES`, in any case. */
  scheme?: string;
  tv?: TvStandard;
  controllers?: Controllers;
  /** Decides what RAM and the timer hold at power-on. */
  seed?: number;
}

const controller = z.enum(CONTROLLER_KINDS);

/** A `VcsSetup` as files store it. */
export const storedVcsSetup = z.object({
  machine: z.literal("vcs"),
  image: bytesSchema,
  name: z.optional(z.string()),
  scheme: z.optional(z.string()),
  tv: z.optional(z.enum(TV_STANDARDS)),
  controllers: z.optional(z.tuple([controller, controller])),
  seed: z.optional(z.number()),
});
