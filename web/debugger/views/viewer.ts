/**
 * What a machine's own viewers are made of. A viewer decodes a chip into a sheet of fields and
 * tables, perhaps under a picture, so the app can show any of them without knowing the chip.
 */

import type { Machine } from "../../emulator/machine.ts";
import { dollar } from "../format.ts";
import { ANY_BANK, type Place } from "../place.ts";

export type Value =
  | string
  | number
  /** A light that is on or off. */
  | { flag: boolean; text: string }
  /** From 0 to 1. */
  | { level: number; text: string }
  /** 0xRRGGBB. */
  | { colour: number; text: string }
  /** Graphics: a `1` or `0` for each pixel, from the left. */
  | { bits: string }
  /** Bytes that can be looked at, and asked about. */
  | { place: Place; length: number; text: string };

export type Field = [name: string, ...values: Value[]];

export interface Section {
  title: string;
  /** With these, the rows are a table. */
  columns?: string[];
  rows: Field[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  width: number;
  height: number;
  /** A pixel's width over its height, on screen. */
  pixelAspect: number;
  /** RGBA. */
  pixels: Uint8Array;
  marks: (Box & { kind: "chosen" | "window" | "beam" })[];
}

export interface Sheet {
  picture?: Picture;
  sections: Section[];
}

/** A choice from a list, the first being the default. */
export interface Option {
  name: string;
  choices: string[];
}

export interface Settings {
  /** For each option by name, the index of the choice. */
  chosen: Record<string, number | undefined>;
  /** The pixel of the picture that was clicked. */
  point?: { x: number; y: number };
}

export interface Viewer {
  title: string;
  options?: Option[];
  /** Whether a machine has the part that it shows, if only some of its kind do. */
  appliesTo?(machine: Machine): boolean;
  make(machine: Machine, settings: Settings): Sheet;
}

/** All that the panels know about one kind of machine. */
export interface Viewers {
  viewers: Viewer[];
  /** The address at which the hex editor opens: the zero page's first byte of RAM. */
  firstRam: number;
  /** Sorts the event view's register writes by name. The first match counts. */
  eventGroups: { title: string; names: RegExp }[];
  /** Where the picture begins and ends along a scanline, from 0 to 1. */
  pictureSpan: [from: number, to: number];
  /** If the machine can draw each object in a colour of its own. */
  objectColours?: {
    legend: readonly { name: string; rgb: number }[];
    show(machine: Machine, on: boolean): void;
  };
}

export function flag(text: string, on: number | boolean): Value {
  return { flag: Boolean(on), text };
}

/** A light for each named bit. `names` runs from bit 0 upwards. */
export function flags(value: number, names: string): Value[] {
  return names.split(" ").map((name, bit) => flag(name, (value >> bit) & 1));
}

export function level(value: number, most: number): Value {
  return { level: value / most, text: String(value) };
}

export function byte(value: number): string {
  return dollar(value, 2);
}

export function bytesAt(space: string, address: number, length: number, digits: number): Value {
  return { place: { space, address, bank: ANY_BANK }, length, text: dollar(address, digits) };
}

/** A transparent picture, and its pixels as little-endian words to draw in. */
export function blankPicture(width: number, height: number): [Picture, Uint32Array] {
  const words = new Uint32Array(width * height);
  const pixels = new Uint8Array(words.buffer);
  return [{ width, height, pixelAspect: 1, pixels, marks: [] }, words];
}

/** The cell of a grid that holds the clicked point, or else the first. It is marked as chosen. */
export function chooseCell(
  picture: Picture,
  { point = { x: 0, y: 0 } }: Settings,
  width: number,
  height: number,
): { column: number; row: number } {
  const column = Math.floor(Math.min(point.x, picture.width - 1) / width);
  const row = Math.floor(Math.min(point.y, picture.height - 1) / height);
  picture.marks.push({ kind: "chosen", x: column * width, y: row * height, width, height });
  return { column, row };
}
