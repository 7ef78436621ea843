/** Writes LZSA2 commands as a raw block, and works out what they should expand to. */

export interface Command {
  literals: number[];
  distance: number;
  length: number;
}

export function expand(commands: Command[], tail: number[]) {
  const output: number[] = [];
  for (const { literals, distance, length } of commands) {
    output.push(...literals);
    for (let i = 0; i < length; i++) output.push(output.at(-distance)!);
  }
  return [...output, ...tail];
}

export function encode(commands: Command[], tail: number[]) {
  const block = new Block();
  let previous = 0;
  for (const { literals, distance, length } of commands) {
    block.command(literals, distance === previous ? 0 : distance, length);
    previous = distance;
  }
  block.command(tail, 0, undefined);
  return block.bytes;
}

class Block {
  bytes: number[] = [];
  private halfFull = -1;

  /** A distance of 0 repeats the last one, and no length ends the block. */
  command(literals: number[], distance: number, length: number | undefined) {
    const token = this.bytes.push(0) - 1;
    this.bytes[token] = this.length(literals.length, 0, 3) << 3;
    this.bytes.push(...literals);
    this.bytes[token] |= this.offset(distance) << 5;
    this.bytes[token] |= this.length(length, 2, 7);
  }

  /** Writes what does not fit in the token, and returns what does. */
  private length(value: number | undefined, least: number, most: number) {
    const rest = (value ?? Infinity) - least - most;
    if (rest < 0) return rest + most;
    this.nibble(Math.min(rest, 15));
    const base = least + most + 15;
    if (value === undefined) this.bytes.push(256 - base);
    else if (value > 255) this.bytes.push(257 - base, value & 0xff, value >> 8);
    else if (value >= base) this.bytes.push(value - base);
    return most;
  }

  private offset(distance: number) {
    if (distance === 0) return 0b111;
    const offset = -distance;
    if (distance <= 32) {
      this.nibble((offset >> 1) & 15);
      return ~offset & 1;
    }
    if (distance <= 512) {
      this.bytes.push(offset & 0xff);
      return 0b010 | (~(offset >> 8) & 1);
    }
    if (distance <= 8704) {
      const near = offset + 512;
      this.nibble((near >> 9) & 15);
      this.bytes.push(near & 0xff);
      return 0b100 | (~(near >> 8) & 1);
    }
    this.bytes.push((offset >> 8) & 0xff, offset & 0xff);
    return 0b110;
  }

  private nibble(value: number) {
    if (this.halfFull < 0) {
      this.halfFull = this.bytes.push(value << 4) - 1;
    } else {
      this.bytes[this.halfFull] |= value;
      this.halfFull = -1;
    }
  }
}
