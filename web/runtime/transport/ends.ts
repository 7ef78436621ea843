/** The two ends of the way by which pictures and the debugger's views reach the page. */

import type { Frame } from "../../emulator/frames.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { PastPictures, RecentFrames } from "../video/recent-frames.ts";

/** The worker's end. Each `open` returns what the page's end must be given to do the same. */
export interface Sender<ScreenAddress = unknown, ViewsAddress = unknown> {
  /** For each new machine. `recent` is for one whose games may flicker. */
  openScreen(machine: Machine, recent: RecentFrames | undefined): ScreenAddress;
  /** The machine may have finished a frame. */
  offerPicture(): void;
  /** For each opening of the debugger. */
  openViews(views: WrittenViews): ViewsAddress;
  /** They have been written again. */
  offerViews(): void;
  /** Sees that the page has all that has been offered, by the time that it hears what comes next. */
  flush(): void;
}

/** The page's end. Nothing that was sent before an `open` comes out of what that returns. */
export interface Receiver<ScreenAddress = unknown, ViewsAddress = unknown> {
  openScreen(address: ScreenAddress): Screen;
  openViews(address: ViewsAddress): ViewSource;
}

export interface Screen {
  /** A frame that has not been taken yet, good until another is. */
  take(): Frame | undefined;
  /** Those that led up to it, if the machine's games may flicker. */
  past: PastPictures | undefined;
}

export interface WrittenViews {
  readonly buffer: ArrayBufferLike;
  /** As much of it as is in use. */
  readonly written: Uint8Array;
}

/** Gives a buffer that holds the newest views, unless it is sure that they have been given before. */
export type ViewSource = () => ArrayBufferLike | undefined;
