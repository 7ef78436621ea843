import { z } from "zod/mini";

/** Schemas for the parts that stored files have in common. */
export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
export const countSchema = z.int().check(z.nonnegative());
