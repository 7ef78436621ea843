/** Seeded operands for the math library, which crowd around the places where arithmetic goes wrong. */

import { createHash } from "node:crypto";
import type { Register } from "./calculator.ts";

const EDGE_EXPONENTS = [0, 0, 1, 2, 3, 4, 0x7f, 0x80, 0x81, 0x90, 0x91, 0xa0, 0xfd, 0xfe, 0xff];
const EDGE_BYTES = [0, 1, 0x7f, 0x80, 0xfe, 0xff, 0xff];

export class OperandMaker {
  private bytes = Buffer.alloc(0);
  private blocks = 0;

  constructor(private readonly seed: string) {}

  byte() {
    if (this.bytes.length === 0) {
      this.bytes = createHash("sha512").update(`${this.seed} ${this.blocks++}`).digest();
    }
    const [byte] = this.bytes;
    this.bytes = this.bytes.subarray(1);
    return byte;
  }

  below(limit: number) {
    return this.byte() % limit;
  }

  pick<T>(choices: T[]) {
    return choices[this.below(choices.length)];
  }

  number(): Register {
    const exponents = [this.byte(), 0x78 + this.below(48), 0x7e + this.below(6)];
    const exponent = this.pick([...exponents, this.pick(EDGE_EXPONENTS)]);
    const choices = this.pick([[], [0, 0, 0], [0, 0xff, 0, 0xff], EDGE_BYTES]);
    const [top, ...rest] = Array.from({ length: 4 }, () => this.pick([...choices, this.byte()]));
    const extra = this.pick([0, 0, 0x7f, 0x80, 0xff, this.byte()]);
    return [exponent, top | 0x80, ...rest, this.byte(), extra];
  }

  /** Often one that nearly cancels `fac`, overlaps it, or takes a product or quotient out of range. */
  partnerOf(fac: Register): Register {
    const other = this.number();
    const nudge = this.below(5) - 2;
    const [exponent] = fac;
    const atLimit = this.pick([128 - exponent, 384 - exponent, exponent + 128]) + nudge;
    return this.pick([
      other,
      [...fac.slice(0, 4), fac[4] + nudge, other[5]],
      [exponent + this.below(81) - 40, ...other.slice(1)],
      [exponent - 8 * this.below(20), ...other.slice(1)],
      [atLimit, ...other.slice(1)],
    ]).map((byte) => byte & 0xff);
  }

  /** A mantissa with zeros at its top. */
  unnormalised(): Register {
    const number = this.number();
    const zeros = this.below(5);
    if (zeros < 4) number[1 + zeros] >>= this.below(8);
    return number.fill(0, 1, 1 + zeros);
  }

  text() {
    const some = (letters: string, most: number) =>
      Array.from({ length: this.below(most + 1) }, () => this.pick([...letters])).join("");
    const digits = () => some("0123456789", 11);
    const power = this.pick(["", `E${this.below(100) - 50}`]);
    return this.pick([
      () => `${this.pick(["", "-"])}${digits()}${this.pick(["", "."])}${digits()}${power}`,
      () => `1${some("0123456789..EE+- \xaa\xab$%A:/", 11)}`,
      () => `.${"0".repeat(this.below(200))}${this.byte()}E${this.byte() - 128}`,
      () => `$${some("0123456789ABCDEF ", 13)}${some(".G:@[", 1)}`,
      () => `%${some("01", 44)}${some("2A,", 1)}`,
    ])();
  }
}
