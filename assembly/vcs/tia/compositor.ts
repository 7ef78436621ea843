// The priority encoder: colours a finished line from its signals and tracks, and writes it as RGBA.
//
// Front to back: player 0 and its missile, player 1 and its missile, playfield and ball, background.
// PRIORITY lifts the playfield and ball to the front. Without it, SCORE gives each half of the
// playfield the colour and the priority of a player.

import { backBuffer } from "../../output/frames";
import { fillBlack, PALETTE, rgba } from "../palette";
import { beam, HBLANK_CLOCKS, LINE_PIXELS } from "./beam";
import { playfield } from "./playfield";
import { forgetRows, rowAt } from "./rows";
import { BL, BLOCK, Lanes, M0, M1, P0, P1, PF, Signals } from "./signals";
import { BLANK, PRIORITY, SCORE, Track, Tracks } from "./tracks";

/** Stand-ins for colour values, for the view that shows which object drew each pixel. */
const enum Source {
  Blank = 0,
  Background = 2,
  Playfield = 4,
  Ball = 6,
  Player0 = 8,
  Missile0 = 10,
  Player1 = 12,
  Missile1 = 14,
}

/** How that view shows them, as 0xRRGGBB. */
export const enum SourceColour {
  Blank = 0x000000,
  Background = 0x303030,
  Playfield = 0x9050e0,
  Ball = 0x40b0ff,
  Player0 = 0xff3030,
  Missile0 = 0xff9820,
  Player1 = 0xfff030,
  Missile1 = 0x30d050,
}

const SOURCE_PALETTE = memory.data(8 * 4, 4);

function paint(source: Source, rgb: i32): void {
  store<u32>(SOURCE_PALETTE + source * 2, rgba(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff));
}

paint(Source.Blank, SourceColour.Blank);
paint(Source.Background, SourceColour.Background);
paint(Source.Playfield, SourceColour.Playfield);
paint(Source.Ball, SourceColour.Ball);
paint(Source.Player0, SourceColour.Player0);
paint(Source.Missile0, SourceColour.Missile0);
paint(Source.Player1, SourceColour.Player1);
paint(Source.Missile1, SourceColour.Missile1);

/** A choice of view, not state: it changes nothing but the pixels handed to the host. */
let showingSources = false;

export function showSources(on: bool): void {
  if (on != showingSources) forgetRows();
  showingSources = on;
}

/** The line's colour values, which are even: twice one is its offset in a palette. */
const COLOURS = memory.data(LINE_PIXELS, BLOCK);

class Mixer {
  @inline static prioritise(x: i32, signals: v128, p0: v128, p1: v128, pf: v128, bk: v128): v128 {
    const control = Tracks.load(Track.Control, x);
    const field = Lanes.having(signals, PF | BL);
    const front = v128.and(field, Lanes.having(control, PRIORITY));
    const score = v128.and(Lanes.having(signals, PF), Lanes.having(control, SCORE));
    let first = Lanes.having(signals, P0 | M0);
    let second = Lanes.having(signals, P1 | M1);
    if (x < LINE_PIXELS / 2) first = v128.or(first, score);
    else second = v128.or(second, score);

    let colours = v128.bitselect(pf, bk, field);
    colours = v128.bitselect(p1, colours, v128.andnot(second, front));
    colours = v128.bitselect(p0, colours, v128.andnot(first, front));
    return v128.andnot(colours, Lanes.having(control, BLANK));
  }

  @inline static signalsAt(x: i32): v128 {
    return v128.or(Signals.load(HBLANK_CLOCKS + x), playfield.signalsAt(x));
  }

  @inline static label(signals: v128, signal: i32, source: Source, otherwise: v128): v128 {
    return v128.bitselect(i8x16.splat(i8(source)), otherwise, Lanes.having(signals, signal));
  }
}

function mixColours(): void {
  for (let x = 0; x < LINE_PIXELS; x += BLOCK) {
    const p0 = Tracks.load(Track.Colup0, x);
    const p1 = Tracks.load(Track.Colup1, x);
    const pf = Tracks.load(Track.Colupf, x);
    const bk = Tracks.load(Track.Colubk, x);
    v128.store(COLOURS + x, Mixer.prioritise(x, Mixer.signalsAt(x), p0, p1, pf, bk));
  }
}

function mixSources(): void {
  const field = i8x16.splat(i8(Source.Playfield));
  const bk = i8x16.splat(i8(Source.Background));
  for (let x = 0; x < LINE_PIXELS; x += BLOCK) {
    const signals = Mixer.signalsAt(x);
    const m0 = Mixer.label(signals, M0, Source.Missile0, field);
    const m1 = Mixer.label(signals, M1, Source.Missile1, field);
    const p0 = Mixer.label(signals, P0, Source.Player0, m0);
    const p1 = Mixer.label(signals, P1, Source.Player1, m1);
    const pf = Mixer.label(signals, BL, Source.Ball, field);
    v128.store(COLOURS + x, Mixer.prioritise(x, signals, p0, p1, pf, bk));
  }
}

/** Blacks out HMOVE's comb, and what RSYNC left undrawn of a line of `clocks` clocks. */
function blankEdges(clocks: i32): void {
  if (beam.blankEnd != HBLANK_CLOCKS) store<u64>(COLOURS, 0);
  for (let x = max(clocks - HBLANK_CLOCKS, 0); x < LINE_PIXELS; x++) store<u8>(COLOURS + x, 0);
}

class Pixels {
  @inline static lookUp(palette: usize, x: i32): u32 {
    return load<u32>(palette + i32(load<u8>(COLOURS + x)) * 2);
  }

  @inline static writeFour(row: usize, palette: usize, x: i32): void {
    store<u32>(row + x * 4, Pixels.lookUp(palette, x));
    store<u32>(row + x * 4, Pixels.lookUp(palette, x + 1), 4);
    store<u32>(row + x * 4, Pixels.lookUp(palette, x + 2), 8);
    store<u32>(row + x * 4, Pixels.lookUp(palette, x + 3), 12);
  }

  /** Most of a picture is runs of four equal pixels: the background and the playfield. */
  @inline static writeBlock(row: usize, palette: usize, x: i32): void {
    const colours = v128.load(COLOURS + x);
    const firsts = i8x16.swizzle(
      colours,
      i8x16(0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12),
    );
    if (i8x16.all_true(i8x16.eq(colours, firsts))) {
      v128.store(row + x * 4, i32x4.splat(Pixels.lookUp(palette, x)));
      v128.store(row + x * 4, i32x4.splat(Pixels.lookUp(palette, x + 4)), 16);
      v128.store(row + x * 4, i32x4.splat(Pixels.lookUp(palette, x + 8)), 32);
      v128.store(row + x * 4, i32x4.splat(Pixels.lookUp(palette, x + 12)), 48);
    } else {
      Pixels.writeFour(row, palette, x);
      Pixels.writeFour(row, palette, x + 4);
      Pixels.writeFour(row, palette, x + 8);
      Pixels.writeFour(row, palette, x + 12);
    }
  }
}

/** Blacks out a row of the frame being drawn. */
export function drawBlank(line: i32): void {
  const row = rowAt(line);
  row.noteBlank();
  if (row.claim()) fillBlack(pixelsAt(line), LINE_PIXELS);
}

/** Draws a finished line, `clocks` long, into its row of the frame, unless that shows it already. */
export function drawLine(line: i32, clocks: i32): void {
  if (Tracks.allBlank) {
    drawBlank(line);
    return;
  }
  const row = rowAt(line);
  row.noteLine(clocks);
  if (row.claim()) compose(pixelsAt(line), clocks);
}

function pixelsAt(line: i32): usize {
  return backBuffer() + line * LINE_PIXELS * 4;
}

function compose(pixels: usize, clocks: i32): void {
  if (showingSources) mixSources();
  else mixColours();
  blankEdges(clocks);
  const palette = showingSources ? SOURCE_PALETTE : PALETTE;
  for (let x = 0; x < LINE_PIXELS; x += BLOCK) Pixels.writeBlock(pixels, palette, x);
}
