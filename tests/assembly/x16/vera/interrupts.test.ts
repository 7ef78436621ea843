import { expect, test } from "vitest";
import { FRAME, Irq, LINE, NTSC_LINE, Reg, VeraRig, Video } from "./rig.ts";

const LATCHED = Irq.VSYNC | Irq.LINE | Irq.SPRCOL;
const AUDIO_RATE = 1;
const AUDIO_DATA = 2;

/** At the start of vertical blanking, with no flag set. */
function settled(irqLine = 0, enabled = 0) {
  const vera = new VeraRig();
  vera.write(Reg.IEN, enabled | ((irqLine >> 8) << 7));
  vera.write(Reg.IRQLINE, irqLine);
  vera.picture();
  vera.write(Reg.ISR, LATCHED);
  return vera;
}

/** Follows the chip's own events, as the board does. */
function runToIrq(vera) {
  for (let events = 0; events < 10 && !vera.irq; events++) {
    vera.tick = Number(vera.chip.nextVeraEvent());
  }
  expect(vera.irq).toBe(true);
}

const scanline = (vera) => vera.read(Reg.SCANLINE) | ((vera.read(Reg.IEN) & 0x40) << 2);

test("with IEN 0, a frame sets VSYNC and LINE but raises no IRQ", () => {
  const vera = settled();
  expect(vera.read(Reg.ISR) & LATCHED).toBe(0);
  vera.finishFrame();
  expect([vera.read(Reg.ISR) & LATCHED, vera.irq]).toEqual([Irq.VSYNC | Irq.LINE, false]);
});

test("VSYNC comes as line 480 starts, and writing 1 clears it alone", () => {
  const vera = settled(0, Irq.VSYNC);
  vera.goTo(479, LINE - 1);
  expect(vera.irq).toBe(false);
  vera.tick++;
  expect(vera.irq).toBe(true);
  vera.write(Reg.ISR, Irq.VSYNC);
  expect([vera.read(Reg.ISR) & LATCHED, vera.irq]).toEqual([Irq.LINE, false]);
});

test.each([0, 1, 240, 479, 500, 510])("IRQLINE %i fires as that line's display starts", (line) => {
  const vera = settled(line, Irq.LINE);
  runToIrq(vera);
  expect(vera.tick % FRAME).toBe(line * LINE);
  expect(scanline(vera)).toBe(line + 1);
});

test("SCANLINE pegs at 511 by the delayed counter, so 512 reads 0 and 0 reads 511", () => {
  const vera = settled();
  const values = [510, 511, 512, 523, 524, 0].map((line) => (vera.goTo(line, 5), scanline(vera)));
  expect(values).toEqual([511, 0, 511, 511, 511, 1]);
});

test("in interlaced modes IRQLINE fires in both fields", () => {
  const vera = settled(101, Irq.LINE);
  vera.bank(0, 0, Video.NTSC);
  vera.picture();
  const seen = [0, 1].map(() => {
    vera.write(Reg.ISR, Irq.LINE);
    runToIrq(vera);
    return { tick: vera.tick, line: scanline(vera) };
  });
  expect(seen.map(({ line }) => line).sort()).toEqual([102, 103]);
  expect([262, 263]).toContain((seen[1].tick - seen[0].tick) / NTSC_LINE);
});

test("AFLOW follows the PCM FIFO and cannot be cleared", () => {
  const vera = settled(0, Irq.AFLOW);
  vera.write(Reg.ISR, Irq.AFLOW);
  expect(vera.irq).toBe(true);
  for (let i = 0; i < 1100; i++, vera.tick += 4) vera.chip.writePcm(AUDIO_DATA, 0, vera.now);
  expect([vera.read(Reg.ISR) & Irq.AFLOW, vera.irq]).toEqual([0, false]);
  vera.chip.writePcm(AUDIO_RATE, 128, vera.now);
  vera.tick += 100 * 512;
  expect([vera.read(Reg.ISR) & Irq.AFLOW, vera.irq]).toEqual([Irq.AFLOW, true]);
});
