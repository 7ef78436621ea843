/** How the debugger's half in the worker takes over the machine, while the host still paces it. */

import type { InputEvent } from "../../emulator/events.ts";
import type { Timeline } from "../../emulator/timeline/index.ts";
import type { Program } from "../program.ts";

/** What runs the machine: its timeline, or an extension that does so through the timeline. */
export interface Driver {
  /** Runs to the end of the frame and returns `Stop` bits. `Stop.Break` pauses the host. */
  runFrame(): number;
  send(event: InputEvent): void;
}

export interface Extension extends Driver {
  /** Called on opening, and for each machine after that, before it runs. */
  attach(timeline: Timeline, program: Program): void;
  /** The host has paused or resumed, or has rewound the timeline. */
  noticeChange(): void;
  /** The host needs the machine. If a search has taken it into the past, that is abandoned. */
  comeBack(): void;
  /** Answers the page's `askExtension`. It may return a promise. */
  answer(message: unknown): unknown;
  close(): void;
}

export interface ExtensionHost {
  readonly paused: boolean;
  setPaused(paused: boolean): void;
  /** Applies the player's waiting input. The host does so before each frame that it asks for. */
  applyInput(): void;
  /** Sends the page a new `Status`. */
  report(): void;
  /** Sends a message to the page's `onExtensionMessage` listeners. */
  post(message: unknown): void;
}

export type CreateExtension = (host: ExtensionHost) => Extension;

export async function loadDebugger(): Promise<CreateExtension> {
  return (await import("../debug/index.ts")).default;
}
