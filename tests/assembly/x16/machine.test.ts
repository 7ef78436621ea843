import fc from "fast-check";
import { expect, test } from "vitest";
import { bareX16, bootX16, projectFile } from "../../support/machines.ts";
import { program } from "../../support/program.ts";
import { sdCardImage } from "../../support/x16-media.ts";
import { digest, outcome, slicings, WHOLE } from "../../support/x16-slices.ts";

test.each([
  ["VSYNC", "poll: lda $9f27; lsr; bcc poll; lda #1; sta $9f27"],
  [
    "a line that does not interrupt",
    "poll: lda $9f27; and #2; beq poll; sta $9f27; lda $10; sta $9f28",
  ],
  [
    "the PCM FIFO",
    "ldx #0; fill: stx $9f3d; stx $9f3d; stx $9f3d; stx $9f3d; stx $9f3d; inx; bne fill; lda #8; poll: bit $9f27; beq poll",
  ],
  ["a flag that an interrupt sets", "lda #1; sta $9f26; cli; lda $11; poll: cmp $11; beq poll"],
  ["a scanline", "lda $10; poll: cmp $9f28; bne poll"],
  ["a scanline, read into A", "poll: lda $9f28; cmp $10; bne poll"],
  ["the ninth bit of the scanline", "poll: bit $9f26; bvc poll; low: bit $9f26; bvs low"],
  [
    "a scanline or VSYNC",
    "poll: lda $9f27; lsr; bcs done; lda $9f28; cmp $10; bne poll; done: lda #1; sta $9f27",
  ],
  ["a timer", "lda #$80; sta $9f09; lda #$20; poll: bit $9f0d; beq poll"],
])(
  "waiting for %s ends on the same cycle whether idle loops are skipped or not",
  async (_what, wait) => {
    // Each wait logs the timer and changes the border, so a cycle's difference shows.
    const code = program(`lda #1; sta $9f29; sta $9f2c; lda #6; sta $9f3c
    again: nop; ${wait}; lda $9f14; adc $10; sta $10; sta $9f2c; jmp again
    irq: pha; lda #1; sta $9f27; inc $11; pla; rti`);
    const machine = await bareX16(code);
    machine.write(0x314, [code.labels.irq & 0xff, code.labels.irq >> 8]);
    machine.runFrames(2);
    const start = machine.snapshot();
    const stepped = outcome(machine, start, WHOLE, true);
    expect(outcome(machine, start, WHOLE, false)).toBe(stepped);
    expect(outcome(machine, start, [9001], false)).toBe(stepped);
  },
);

const byte = fc.nat(255);
const ioAddress = fc.oneof(fc.nat(0x5f), byte);
const ioAccess = fc.oneof(
  fc.tuple(byte, ioAddress).map(([value, low]) => [0xa9, value, 0x8d, low, 0x9f]),
  ioAddress.map((low) => [0xad, low, 0x9f]),
);
const programs = {
  "random bytes": fc
    .uint8Array({ minLength: 2000, maxLength: 2000 })
    .map((bytes) => [...bytes].map((it) => (it === 0xdb ? 0xea : it))),
  "random register accesses": fc
    .array(ioAccess, { minLength: 50, maxLength: 300 })
    .map((it) => [...it.flat(), 0x4c, 0, 8]),
};

test.each(Object.keys(programs))(
  "%s stay inside the machine, and run the same however they are sliced",
  async (kind) => {
    const machine = await bareX16([], 0x800, { sdCard: sdCardImage() });
    const powerOn = machine.snapshot();
    const { bytes, exports } = machine.core;
    const stateEnd = machine.state.region.byteOffset + machine.state.region.length;
    const outside = () =>
      digest(
        bytes.subarray(0, 0x1000),
        bytes.subarray(stateEnd, stateEnd + 0x40000),
        bytes.subarray(exports.imageBuffer()).subarray(0, 0x10000),
      );
    const untouched = outside();
    fc.assert(
      fc.property(programs[kind], slicings, (code, slices) => {
        machine.restore(powerOn);
        machine.write(0x314, [0, 8, 0, 0, 0, 8]);
        machine.write(0x800, code);
        machine.runFrames(2);
        const start = machine.snapshot();
        expect(outcome(machine, start, slices, false)).toBe(outcome(machine, start, WHOLE, true));
        expect(outside()).toBe(untouched);
      }),
      { numRuns: 25 },
    );
  },
);

test("every byte of state that changes has a name, so that files hold it", async () => {
  const machine = await bootX16({ program: projectFile("roms/bench/ALL-VOICES.PRG") });
  const before = machine.snapshot().memory;
  machine.send({ type: "pointer", x: 5, y: 5 });
  machine.runFrames(60);
  const after = machine.snapshot().memory;
  for (const name of machine.state.blocks.keys()) {
    for (const copy of [before, after]) machine.state.over(copy).bytes(name).fill(0);
  }
  expect(after.findIndex((value, i) => value !== before[i])).toBe(-1);
});
