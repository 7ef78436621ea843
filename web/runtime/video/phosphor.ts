/** The screen's afterglow, which steadies a game that shows its objects by turns. */

import { signal } from "@preact/signals";
import { type Frame, visiblePixels } from "../../emulator/frames.ts";
import { blend, PICTURES_BLENDED } from "./blend.ts";
import { FlickerMeter, PERIODS } from "./flicker-meter.ts";
import { FlickerVerdict } from "./flicker-verdict.ts";
import type { PastPictures } from "./recent-frames.ts";

export const PHOSPHOR_MODES = ["auto", "on", "off"] as const;

export type PhosphorMode = (typeof PHOSPHOR_MODES)[number];

/** The most frames that are measured for one repaint. In fast-forward, the rest are passed over. */
const MOST_MEASURED = 6;
/** How far it looks back from a frame. Each that is measured needs one on either side of it. */
export const PICTURES_RECALLED: number = Math.max(MOST_MEASURED + 2, PICTURES_BLENDED) - 1;

/** Whether all the pictures that can be recalled are the same as the frame's own. */
export function isAtRest({ repeats = 0 }: Frame): boolean {
  return repeats >= PICTURES_RECALLED;
}

export class Phosphor {
  mode: PhosphorMode = "auto";
  /** Whether the game has been found to flicker, which is what `auto` goes by. */
  readonly flickers = signal(false);
  private recent: PastPictures | undefined;
  private meter: FlickerMeter | undefined;
  private verdict = new FlickerVerdict();
  /** The number of the last frame to be shown. */
  private seen = 0;
  private screen = new Int32Array(0);

  /** For each new machine. One whose games do not flicker has no recent frames. */
  attach(recent: PastPictures | undefined): void {
    this.recent = recent;
    this.meter = undefined;
  }

  /** For another game. A restart or a loaded state keeps what has been found. */
  forget(): void {
    this.verdict = new FlickerVerdict();
    this.flickers.value = false;
  }

  /** Looks for flicker in the frames that have led up to this one, whether shown or not. */
  watch(frame: Frame): void {
    const { width, visibleHeight: height, number } = frame;
    const count = Math.min(number - this.seen, MOST_MEASURED);
    this.seen = number;
    if (!this.recent || count <= 0) return;
    this.meter ??= new FlickerMeter(width, height);
    const pictures = this.picturesUpTo(frame, count + 2);
    for (let age = pictures.length - 2; age > 0; age--)
      this.verdict.add(this.meter.measure(pictures[age + 1], pictures[age], pictures[age - 1]));
    this.flickers.value = this.verdict.period !== undefined;
  }

  /** Whether `glow` may give anything but the frame's own pixels. */
  blends(frame: Frame): boolean {
    return this.recent !== undefined && this.span > 0 && !isAtRest(frame);
  }

  /** The visible pixels of a frame as the screen shows them, good until the next call. */
  glow(frame: Frame): Int32Array {
    if (!this.blends(frame)) return visiblePixels(frame);
    const pictures = this.picturesUpTo(frame, PICTURES_BLENDED);
    if (this.screen.length !== pictures[0].length) this.screen = new Int32Array(pictures[0].length);
    blend(this.screen, pictures, this.span);
    return this.screen;
  }

  /** How many frames are mixed, or 0 for none. */
  private get span(): number {
    if (this.mode === "off") return 0;
    return this.verdict.period ?? (this.mode === "on" ? PERIODS[0] : 0);
  }

  /** The page can have a frame a moment before the worker has added it to the recent ones. */
  private picturesUpTo(frame: Frame, count: number): Int32Array[] {
    if (isAtRest(frame)) return new Array<Int32Array>(count).fill(visiblePixels(frame));
    return [visiblePixels(frame), ...this.recent!.upTo(frame.number - 1, count - 1)];
  }
}
