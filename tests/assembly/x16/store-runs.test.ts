import fc from "fast-check";
import { expect, test } from "vitest";
import { Option } from "../../../abi/x16.ts";
import { bareX16, bootX16 } from "../../support/machines.ts";
import { program } from "../../support/program.ts";
import { outcome, slicings, WHOLE } from "../../support/x16-slices.ts";

const byte = fc.nat(255);
const set = (register, value) => `lda #${value}; sta ${0x9f20 + register}`;
const banked = (dcsel, register, value) => `${set(5, dcsel << 1)}; ${set(9 + register, value)}`;
const times = (count, statement) => Array(count).fill(statement).join(";");

/** Mostly what the screen shows, and the top, where the PSG, palette and sprites listen. */
const pointing = fc
  .tuple(
    fc.nat(1),
    fc.oneof(fc.nat(0x12c00), fc.integer({ min: 0x1f800, max: 0x1ffff })),
    fc.oneof(byte, fc.constantFrom(0x10, 0x12, 0x30), fc.constantFrom(0x10, 0x30)),
  )
  .map(([port, address, step]) =>
    [
      set(5, port),
      set(0, address & 0xff),
      set(1, (address >> 8) & 0xff),
      set(2, (step & 0xfe) | (address >> 16)),
    ].join(";"),
  );
const fxSetting = fc.oneof(
  fc
    .oneof(byte, fc.constantFrom(0, 0x02, 0x06, 0x40, 0x42, 0x44, 0x84, 0xc0))
    .map((mode) => banked(2, 0, mode)),
  fc.tuple(fc.integer({ min: 2, max: 6 }), fc.nat(3), byte).map((it) => banked(...it)),
);
/** The last two write to a port without being such a store. */
const STORES = ["sta @", "stx @", "sty @", "stz @", "sta @,x", "inc @"];
const stores = fc
  .tuple(fc.constantFrom(...STORES), fc.nat(1), fc.integer({ min: 1, max: 90 }), byte)
  .map(
    ([store, port, count, value]) =>
      `lda #${value}; ldy #${255 - value}; ${times(count, store.replace("@", 0x9f23 + port))}`,
  );

/** A bitmap shows each write's moment, and the timer's interrupt logs where it came. */
const around = (body) => `${banked(0, 0, 0x11)}; ${set(0x0d, 7)}; ${set(0x0f, 0)}
  lda #$40; sta $9f0b; lda #$c0; sta $9f0e; sta $9f04; lda #9; sta $9f05; ldx #0; cli
  again: ${body}; jmp again
  irq: pha; lda $9f04; adc $10; sta $10; pla; rti`;

test.each([8, 3])(
  "at %i MHz, runs of stores do what their single stores do, however they are sliced",
  async (megahertz) => {
    const machine = await bareX16([], 0x1c00, { megahertz });
    const powerOn = machine.snapshot();
    const pieces = fc.array(fc.oneof(pointing, fxSetting, stores), {
      minLength: 25,
      maxLength: 40,
    });
    fc.assert(
      fc.property(pieces, slicings, (body, slices) => {
        const code = program(around(body.join(";")), 0x1c00);
        machine.restore(powerOn);
        machine.write(0x1c00, code);
        machine.write(0x314, [code.labels.irq & 0xff, code.labels.irq >> 8]);
        machine.runFrames(2);
        const start = machine.snapshot();
        const single = outcome(machine, start, WHOLE, true);
        expect(outcome(machine, start, WHOLE, false)).toBe(single);
        expect(outcome(machine, start, slices, false)).toBe(single);
      }),
      { numRuns: 25, endOnFailure: true },
    );
  },
);

const STORE = [0x8d, 0x23, 0x9f];
const storeBytes = (count) => Array(count).fill(STORE).flat();
const portAddress = (machine) => machine.state.struct("vera.port0").address;

test("a run ends with its RAM bank, although the next bank goes on with it", async () => {
  const machine = await bareX16(program(`${set(2, 0x10)}; jmp ${0xc000 - 30}`));
  // ROM begins with BRK, whose handler stops.
  machine.write(0x314, [0x16, 0x03, 0xdb]);
  machine.write(0x2000 - 30, storeBytes(20), "ram");
  machine.runFrame();
  expect(portAddress(machine)).toBe(10);
});

test("a run stops at an address that the host has trapped", async () => {
  const rom = new Uint8Array(0x4000);
  rom.set([...program(set(2, 0x10)), ...storeBytes(20)], 0x3e00 - 5 - 30);
  rom.set([0xdd, 0xfd], 0x3ffc);
  const machine = await bootX16({ rom });
  machine.core.exports.configure(Option.StopAddress, 0xfe00 + 15);
  machine.run();
  expect([machine.cpu.pc, portAddress(machine)]).toEqual([0xfe00 + 15, 15]);
});
