import { z } from "zod/mini";
import { bytesSchema, countSchema } from "../byte-schema.ts";
import type { StampedEvent } from "../events.ts";

const down = z.boolean();

/** What a player does with their hands. */
export const PLAYER_EVENT_SCHEMAS = [
  z.object({ type: z.literal("key"), code: z.string(), down, text: z.optional(z.string()) }),
  z.object({ type: z.literal("button"), name: z.string(), down }),
  z.object({ type: z.literal("pointer"), x: z.number(), y: z.number() }),
  z.object({ type: z.literal("motion"), dx: z.number(), dy: z.number() }),
  z.object({ type: z.literal("wheel"), delta: z.number() }),
  z.object({ type: z.literal("axis"), name: z.string(), value: z.number() }),
  z.object({ type: z.literal("text"), text: z.string() }),
] as const;

/** The events of web/emulator/events.ts, as a replay file must hold them. */
export const stampedEventSchema: z.ZodMiniType<StampedEvent> = z.object({
  cycle: countSchema,
  event: z.discriminatedUnion("type", [
    ...PLAYER_EVENT_SCHEMAS,
    z.object({ type: z.literal("file"), path: z.string(), data: z.nullable(bytesSchema) }),
    z.object({
      type: z.literal("poke"),
      space: z.string(),
      address: countSchema,
      bytes: z.array(z.number()),
    }),
    z.object({
      type: z.literal("register"),
      name: z.enum(["pc", "a", "x", "y", "sp", "p"]),
      value: z.number(),
    }),
  ]),
});
