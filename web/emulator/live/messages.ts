/**
 * What passes over the socket between the debug adapter, which has the machine, and a live page,
 * which shows it. Pictures and sound are binary, and all else is JSON.
 */

import { z } from "zod/mini";
import type { MachineDescription } from "../board.ts";
import type { Fittings } from "../fittings.ts";
import { PLAYER_EVENT_SCHEMAS } from "../formats/event-schema.ts";
import { SWITCHES, type SwitchName } from "../vcs/controls.ts";

/** Relative to the page, which a proxy may have put in any folder. */
export const SOCKET_PATH = "socket";

/** The first byte of a binary message, whose rest is deflated. Sound is 16-bit samples, left and right in turn. */
export const Packet = { Picture: 0, Sound: 1 } as const;

export type Packet = (typeof Packet)[keyof typeof Packet];

export interface LiveMachine {
  title: string;
  description: MachineDescription;
  fittings: Fittings;
}

export interface LiveStatus {
  state: "running" | "paused" | "searching" | "crashed";
  /** Whether running on plays the input that was recorded then. */
  inPast: boolean;
  switches?: Record<SwitchName, boolean>;
}

export type AdapterMessage =
  /** It comes first, and again for each restart. The next picture is a whole one. */
  { type: "machine"; machine: LiveMachine } | { type: "status"; status: LiveStatus };

export const pageMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("input"), event: z.discriminatedUnion("type", PLAYER_EVENT_SCHEMAS) }),
  z.object({ type: z.literal("flip"), name: z.enum(SWITCHES) }),
  z.object({ type: z.literal("pause"), paused: z.boolean() }),
  z.object({ type: z.literal("takeOver") }),
  /** A page is sent pictures only while it can be seen, and sound only if the browser lets it play, too. */
  z.object({ type: z.literal("visible"), visible: z.boolean(), audible: z.boolean() }),
  /** Answers each binary message in turn, so that the adapter knows how far behind the page is. */
  z.object({ type: z.literal("received") }),
]);

export type PageMessage = z.infer<typeof pageMessageSchema>;
