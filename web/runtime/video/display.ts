/**
 * Shows frames on a canvas, sharp at any size.
 *
 * Nearest-neighbour scaling by a fraction makes some pixels wider than others, and smooth scaling
 * blurs them all. So the picture is enlarged by whole numbers to at least its size on screen, and
 * the browser's smooth scaling does the last small step down.
 */

import { signal } from "@preact/signals";
import { type Frame, hasPicture, visiblePixels } from "../../emulator/frames.ts";
import { Phosphor, type PhosphorMode } from "./phosphor.ts";
import type { PastPictures } from "./recent-frames.ts";

export interface PictureSize {
  /** In the machine's pixels. */
  width: number;
  height: number;
  /** Width over height, on screen. */
  aspect: number;
}

/** Past this many pixels across or down, further enlargement costs more than it shows. */
const LARGEST_SIDE = 2560;
/** Screenshots and recordings are enlarged by a whole number to at least this height. */
const LEAST_EXPORT_HEIGHT = 400;
/** Chromium keeps transparent pixels in a canvas that is meant to have none, and need not show them as black. */
const OPAQUE_BLACK = 0xff000000;

export class Display {
  /** The element to put on the page. Its size there is for CSS to set. */
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly size = signal<PictureSize>({ width: 640, height: 480, aspect: 4 / 3 });
  readonly phosphor = new Phosphor();
  /** How many frames have been shown. */
  shown = 0;
  /** The picture at one canvas pixel to each of the machine's. */
  private readonly picture: HTMLCanvasElement = document.createElement("canvas");
  private image = new ImageData(1, 1);
  private readonly mirrors = new Set<HTMLCanvasElement>();
  private frame: Frame | undefined;
  /** The `picture` of the frame whose own pixels `image` holds, if it holds any. */
  private developed: number | undefined;
  private isExact = false;

  constructor() {
    new ResizeObserver(() => this.fitCanvas()).observe(this.canvas);
    // A canvas comes back blank from a reset of the GPU, and a still picture would leave it so.
    for (const canvas of [this.canvas, this.picture])
      canvas.addEventListener("contextrestored", () => this.repaint());
  }

  /** The frame has to stay as it is until the next, or until `clear`. */
  show(frame: Frame): void {
    const { width, visibleHeight: height } = frame;
    // The last frame's pixels are gone, even if this one has none to show.
    this.frame = undefined;
    if (width === 0 || height === 0) return;
    this.setSize({ width, height, aspect: (width * frame.pixelAspect) / height });
    this.frame = frame;
    this.phosphor.watch(frame);
    this.develop();
    for (const mirror of this.mirrors) this.drawOn(mirror);
    this.shown++;
  }

  /** For a new machine, with its past pictures if it keeps them. */
  clear(past?: PastPictures): void {
    this.frame = this.developed = undefined;
    this.phosphor.attach(past);
    new Uint32Array(this.image.data.buffer).fill(OPAQUE_BLACK);
    this.repaint();
  }

  /** This and `setExact` change the picture at once, even if the machine is standing still. */
  setPhosphor(mode: PhosphorMode): void {
    this.phosphor.mode = mode;
    this.develop();
  }

  /** Shows one frame's own pixels, whatever the phosphor would do. */
  setExact(isExact: boolean): void {
    if (isExact === this.isExact) return;
    this.isExact = isExact;
    this.develop();
  }

  /** The picture as it looks on screen, on a new canvas. */
  copy(height: number = this.exportHeight): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    canvas.height = height;
    // Video encoders want an even width.
    canvas.width = 2 * Math.round((height * this.size.peek().aspect) / 2);
    this.drawOn(canvas);
    return canvas;
  }

  /** A copy that follows the picture until the returned function is called. */
  mirror(): [canvas: HTMLCanvasElement, close: () => void] {
    const canvas = this.copy();
    this.mirrors.add(canvas);
    return [canvas, () => this.mirrors.delete(canvas)];
  }

  private get exportHeight(): number {
    const { height } = this.size.peek();
    return height * Math.ceil(LEAST_EXPORT_HEIGHT / height);
  }

  private develop(): void {
    const { frame } = this;
    if (!frame) return;
    const isBlended = !this.isExact && this.phosphor.blends(frame);
    if (!isBlended && hasPicture(frame, this.developed)) return;
    this.developed = isBlended ? undefined : frame.picture;
    const pixels = isBlended ? this.phosphor.glow(frame) : visiblePixels(frame);
    const shown = new Int32Array(this.image.data.buffer);
    // Repainting costs far more than comparing, and a blend of flicker often stands still.
    if (isSamePicture(shown, pixels)) return;
    // ImageData refuses a view of shared memory, and a posted buffer goes back, so this copies.
    shown.set(pixels);
    this.repaint();
  }

  private repaint(): void {
    contextOf(this.picture).putImageData(this.image, 0, 0);
    this.drawOn(this.canvas);
  }

  private setSize(size: PictureSize): void {
    const { width, height } = size;
    const { image } = this;
    const sameShape = size.aspect === this.size.peek().aspect;
    if (width === image.width && height === image.height && sameShape) return;
    this.image = new ImageData(width, height);
    Object.assign(this.picture, { width, height });
    this.size.value = size;
    this.fitCanvas();
  }

  private fitCanvas(): void {
    const { canvas } = this;
    const size = this.size.peek();
    const width = enlarge(size.width, canvas.clientWidth * devicePixelRatio);
    const height = enlarge(size.height, canvas.clientHeight * devicePixelRatio);
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    this.drawOn(canvas);
  }

  private drawOn(canvas: HTMLCanvasElement): void {
    const context = contextOf(canvas);
    context.imageSmoothingEnabled = canvas.height < this.picture.height;
    context.imageSmoothingQuality = "high";
    context.drawImage(this.picture, 0, 0, canvas.width, canvas.height);
  }
}

function isSamePicture(a: Int32Array, b: Int32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function enlarge(pixels: number, onScreen: number): number {
  const factor = Math.min(Math.ceil(onScreen / pixels), Math.floor(LARGEST_SIDE / pixels));
  return pixels * Math.max(1, factor);
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { alpha: false })!;
}

/** `toBlob` waits for the page to be idle, by when the game has moved on. */
export function toPng(canvas: HTMLCanvasElement): Uint8Array {
  const [, base64] = canvas.toDataURL("image/png").split(",");
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
