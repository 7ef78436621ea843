/**
 * Measures how much of a picture flickers: is shown on one frame in two, three or four.
 *
 * It starts from flashes. A flash is a pixel that has one colour for a single frame, and the same
 * other colour before and after. Slow blinking and cycling colours make none, but thin things that
 * move do. So a flash counts only if it is part of one of two patterns:
 *
 * - An object, which may be moving. Its colour comes to the same neighbourhood at a steady beat,
 *   and is not to be seen changing there on the frames between, as that of a moving thing would be.
 * - A mesh, such as text drawn half on each frame. Its colours are there on every frame, but the
 *   same pixels keep flashing at a steady beat, and not because stripes are scrolling over them.
 */

/** The lengths, in frames, of the rounds that count as flicker. Anything slower is meant to be seen. */
export const PERIODS = [2, 3, 4] as const;

const LONGEST_PERIOD = 4;
/** A neighbourhood is a square cell, 2 to this power pixels wide, and the eight around it. */
const CELL_SHIFT = 3;
/** An object has to come back this many times. */
const ROUNDS = 3;
const FRAMES_KEPT = ROUNDS * LONGEST_PERIOD + 1;
/** A mesh has to last for longer than a striped sprite takes to pass over a pixel. */
const MESH_FRAMES = 32;
/** It also has to be larger than the edges of a sprite that judders against a wall. */
const MESH_PIXELS = 64;
/** How many pixels of a mesh are tried for scrolling, how far around each, and at what speeds. */
const SCROLL_SAMPLES = 32;
const SCROLL_REACH = 8;
const SCROLL_SPEEDS = [1, -1, 2, -2, 3, -3, 4, -4];

/** For each cell of one frame, sets of colours, as `ColourBits`. */
interface Cells {
  flashing: Int32Array;
  /** Those of the pixels that have just changed or are about to. */
  changing: Int32Array;
}

export class FlickerMeter {
  /** Cells in a row. There is an empty border around them, so that every cell has neighbours. */
  private readonly columns: number;
  /** Newest first. */
  private readonly cells: Cells[];
  /** How many pixels flash in each cell of the newest frame. */
  private readonly flashes: Uint8Array;
  /** For each pixel: when it last flashed, how long after the time before, and since when at that beat. */
  private readonly lastFlash: Int32Array;
  private readonly beat: Int32Array;
  private readonly beatSince: Int32Array;
  /** The pixels of the newest frame that seem to be in a mesh. */
  private readonly meshed: Int32Array;
  private meshedCount = 0;
  private readonly colourBits = new ColourBits();
  private time = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const cellsIn = (pixels: number): number => ((pixels - 1) >> CELL_SHIFT) + 3;
    this.columns = cellsIn(width);
    const count = this.columns * cellsIn(height);
    this.cells = Array.from({ length: FRAMES_KEPT }, () => ({
      flashing: new Int32Array(count),
      changing: new Int32Array(count),
    }));
    this.flashes = new Uint8Array(count);
    this.lastFlash = new Int32Array(width * height);
    this.beat = new Int32Array(width * height);
    this.beatSince = new Int32Array(width * height);
    this.meshed = new Int32Array(width * height);
  }

  /**
   * Takes each picture in turn, with those on either side of it. Returns how many of its pixels
   * flicker, with each period as the index.
   */
  measure(before: Int32Array, picture: Int32Array, after: Int32Array): number[] {
    this.findFlashes(before, picture, after);
    const pixels = new Array<number>(LONGEST_PERIOD + 1).fill(0);
    this.flashes.forEach((count, cell) => {
      const period = count > 0 && PERIODS.find((period) => this.hasObject(cell, period));
      if (period) pixels[period] += count;
    });
    if (this.meshedCount >= MESH_PIXELS && !this.isScrolling(before, picture)) {
      // Where two colours take turns, each is a flash, so the beat is 1.
      for (let n = 0; n < this.meshedCount; n++) pixels[Math.max(2, this.beat[this.meshed[n]])]++;
    }
    return pixels;
  }

  private findFlashes(before: Int32Array, picture: Int32Array, after: Int32Array): void {
    const { width, height, columns, cells, flashes } = this;
    cells.unshift(cells.pop()!);
    const [{ flashing, changing }] = cells;
    for (const array of [flashing, changing, flashes]) array.fill(0);
    this.meshedCount = 0;
    this.time++;
    if (picture === before && picture === after) return;
    for (let y = 0, i = 0; y < height; y++) {
      const firstCell = ((y >> CELL_SHIFT) + 1) * columns + 1;
      for (let x = 0; x < width; x++, i++) {
        const colour = picture[i];
        if (colour === before[i] && colour === after[i]) continue;
        const cell = firstCell + (x >> CELL_SHIFT);
        const bit = this.colourBits.of(colour);
        changing[cell] |= bit;
        if (before[i] !== after[i]) continue;
        flashing[cell] |= bit;
        flashes[cell]++;
        this.timeFlash(i);
      }
    }
  }

  private timeFlash(pixel: number): void {
    const { time, lastFlash, beat, beatSince } = this;
    const gap = time - lastFlash[pixel];
    lastFlash[pixel] = time;
    if (gap !== beat[pixel]) {
      beat[pixel] = gap;
      beatSince[pixel] = time;
    } else if (gap <= LONGEST_PERIOD && time - beatSince[pixel] >= MESH_FRAMES) {
      this.meshed[this.meshedCount++] = pixel;
    }
  }

  private hasObject(cell: number, period: number): boolean {
    let colours = this.cells[0].flashing[cell];
    for (let age = 1; age <= ROUNDS * period && colours !== 0; age++) {
      const { flashing, changing } = this.cells[age];
      // A moving object may have been a cell further off in each earlier round.
      if (age % period === 0) colours &= this.around(flashing, cell, age / period);
      else colours &= ~this.around(changing, cell, 1);
    }
    return colours !== 0;
  }

  private around(sets: Int32Array, cell: number, reach: number): number {
    let union = 0;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++)
        union |= sets[cell + down * this.columns + across] ?? 0;
    }
    return union;
  }

  /** Whether most of the mesh is the picture before, moved a little across or down. */
  private isScrolling(before: Int32Array, picture: Int32Array): boolean {
    const hasSlid = (pixel: number, step: number, speed: number): boolean => {
      for (let n = -SCROLL_REACH; n <= SCROLL_REACH; n++)
        if (picture[pixel + n * step] !== before[pixel + (n + speed) * step]) return false;
      return true;
    };
    // Lines that are drawn by turns look like stripes that move by one line, up as much as down.
    const isInterlaced = (pixel: number): boolean =>
      [pixel - this.width, pixel + this.width].every(
        (next) => picture[next] === before[pixel] && before[next] === picture[pixel],
      );
    let sliding = 0;
    for (let sample = 0; sample < SCROLL_SAMPLES; sample++) {
      const pixel = this.meshed[Math.floor(((sample + 0.5) * this.meshedCount) / SCROLL_SAMPLES)];
      if (isInterlaced(pixel)) continue;
      if (
        SCROLL_SPEEDS.some((speed) => hasSlid(pixel, 1, speed) || hasSlid(pixel, this.width, speed))
      )
        sliding++;
    }
    return sliding > SCROLL_SAMPLES / 2;
  }
}

/** Gives each new colour the next of 32 bits. Colours that come to share one can hide each other. */
class ColourBits {
  private readonly bits = new Map<number, number>();
  private lastColour = 0;
  private lastBit = 0;

  of(colour: number): number {
    if (colour === this.lastColour) return this.lastBit;
    if (!this.bits.has(colour)) this.bits.set(colour, 1 << (this.bits.size % 32));
    this.lastColour = colour;
    return (this.lastBit = this.bits.get(colour)!);
  }
}
