import { expect, test } from "vitest";
import { finish } from "../../../web/debugger/index.ts";
import { debugVcs, debugX16 } from "./support.ts";

/** The bits of each register that hold something, from the chips' data sheets. */
const TIA_BITS = {
  0x01: "VDELP0 VDELP1 VDELBL",
  0x02: "VSYNC ENAM0 ENAM1 ENABL RESMP0 RESMP1",
  0x08: "REFP0 REFP1",
  0x0f: "AUDC0 AUDC1 AUDV0 AUDV1",
  0x1f: "AUDF0 AUDF1",
  0x37: "NUSIZ0 NUSIZ1 CTRLPF",
  0xc2: "VBLANK",
  0xf0: "PF0 HMP0 HMP1 HMM0 HMM1 HMBL",
  0xfe: "COLUP0 COLUP1 COLUPF COLUBK",
  0xff: "PF1 PF2 GRP0 GRP1 SWACNT SWBCNT",
};
const VIA = "ORA ORB ORA_NH DDRA DDRB T1LL T1LH SR ACR PCR";
/** By DCSEL, and then by the bits that are held. */
const X16_BITS = [
  {
    0xff: `${VIA.replace(/\w+/g, "VIA1_$& VIA2_$&")} VERA_IRQLINE_L VERA_DC_HSCALE VERA_DC_VSCALE
      VERA_DC_BORDER VERA_L0_MAPBASE VERA_L1_HSCROLL_L VERA_ADDR_L VERA_AUDIO_RATE YM_ADDRESS`,
  },
  { 0xff: "VERA_DC_HSTART VERA_DC_HSTOP VERA_DC_VSTART VERA_DC_VSTOP" },
  { 0xff: "VERA_FX_CTRL VERA_FX_TILEBASE VERA_FX_MAPBASE", 0x3f: "VERA_FX_MULT" },
  { 0xff: "VERA_FX_X_INCR_L VERA_FX_X_INCR_H VERA_FX_Y_INCR_L VERA_FX_Y_INCR_H" },
  { 0xff: "VERA_FX_X_POS_L VERA_FX_Y_POS_L", 0x87: "VERA_FX_X_POS_H VERA_FX_Y_POS_H" },
  { 0xff: "VERA_FX_X_POS_S VERA_FX_Y_POS_S" },
  { 0xff: "VERA_FX_CACHE_L VERA_FX_CACHE_M VERA_FX_CACHE_H VERA_FX_CACHE_U" },
];
const VALUES = [0xa5, 0x5a, 0xff, 0x00];

const listed = (table) =>
  Object.entries<string>(table).flatMap(([bits, names]) =>
    names.split(/\s+/).map((name) => ({ name, bits: Number(bits) })),
  );
const registerOf = (debug, name) => debug.target.registers.find((r) => r.name === name);
const held = (debug, name) => debug.target.held(registerOf(debug, name));

/** Has the CPU store a value, with the program `lda #0 | sta $8000 | jmp`. */
function store(debug, name, value) {
  const { machine } = debug;
  const start = debug.symbols.find("store").address;
  const { address } = registerOf(debug, name);
  machine.write(start + 1, [value, 0x8d, address & 0xff, address >> 8]);
  debug.setRegister("pc", start);
  finish(debug.step(2));
}
const STORE = "store: lda #0 | sta $8000 | jmp store";

test("each register of the TIA and the RIOT gives back the bits that it holds", async () => {
  const debug = await debugVcs(STORE);
  const registers = listed(TIA_BITS);
  for (const value of VALUES) {
    // A different value in each shows that no two are confused.
    registers.forEach(({ name }, i) => store(debug, name, (value + i * 37) & 0xff));
    expect(registers.map(({ name }) => [name, held(debug, name).value])).toEqual(
      registers.map(({ name, bits }, i) => [name, (value + i * 37) & bits]),
    );
  }
  const others = debug.target.registers.filter(
    ({ name, only }) => only === "write" && !registers.some((register) => register.name === name),
  );
  expect(others).toHaveLength(14);
  for (const { name } of others) expect(held(debug, name).why).toMatch(/strobe|INTIM/);
});

test("a TIA register that is read leaves out the bits that only the bus supplies", async () => {
  const debug = await debugVcs(STORE);
  store(debug, "CXCLR", 0x3f);
  expect([held(debug, "CXM0P"), held(debug, "INPT4")]).toEqual([{ value: 0 }, { value: 0x80 }]);
});

test("each register of VERA and the VIAs gives back its bits, whatever DCSEL is by then", async () => {
  const debug = await debugX16(STORE);
  X16_BITS.forEach((table, dcsel) => {
    for (const { name, bits } of listed(table)) {
      for (const value of VALUES) {
        store(debug, "VERA_CTRL", dcsel << 1);
        store(debug, name, value);
        store(debug, "VERA_CTRL", 63 << 1);
        expect([name, held(debug, name).value]).toEqual([name, value & bits]);
      }
    }
  });
  expect(held(debug, "VERA_AUDIO_DATA").why).toMatch(/FIFO/);
});

test("the YM2151's data register is whichever its address selects", async () => {
  const debug = await debugX16(STORE);
  store(debug, "YM_ADDRESS", 0x28);
  store(debug, "YM_DATA", 0x4a);
  expect(held(debug, "YM_DATA").value).toBe(0x4a);
  store(debug, "YM_ADDRESS", 0x29);
  expect(held(debug, "YM_DATA").value).toBe(0);
});
