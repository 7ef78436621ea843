/**
 * Runs one table of cases on our firmware and, when BEAM65_ROM names it, on the official ROM.
 *
 * A case makes calls and states what they must give. On our firmware it runs with ROM bank 4
 * mapped and again with bank 0. The official ROM must meet the same expectations, and leave the
 * program's RAM, the banks, VRAM, VERA's registers and the drive as ours does.
 */

import { describe, expect, test } from "vitest";
import { bootX16, officialRom } from "../../support/machines.ts";
import { API, basicProgram, ROM_BANK, VERA, VRAM } from "./api.ts";
import { Caller, WAITING_CODE } from "./caller.ts";

type Range = [start: number, length: number];

export interface Case {
  name: string;
  run(x16: Caller): void;
  /** The numbers of those among r0 to r10 that the calls may leave in any state. */
  clobbers?: number[];
  /** Memory that may differ, such as what holds glyphs or a ROM address. */
  differs?: { ram?: Range[]; vram?: Range[] };
  /** Why the official ROM is not held to this case. */
  oursOnly?: string;
}

const SAVED_REGISTERS: Range = [0x02, 22];
const USER_ZERO_PAGE: Range = [0x22, 0x5e];
const GOLDEN_RAM: Range = [0x400, 0x400];
const FREE_RAM: Range = [0x820, 0x9f00 - 0x820];
const USER_BANKS: Range = [0x2000, 4 * 0x2000];
const ARTWORK: Range[] = [
  [VRAM.CHARSET, 0x800],
  [VRAM.POINTER, 0x100],
];

export function firmwareCases(title: string, cases: Case[]) {
  describe(title, () => {
    for (const testCase of cases) {
      test(testCase.name, async () => {
        for (const bank of [4, 0]) await runCase(testCase, undefined, bank);
      });
    }
  });
  const shared = cases.filter(({ oursOnly }) => !oursOnly);
  if (shared.length === 0) return;
  describe.skipIf(!officialRom)(`${title}, beside the official ROM`, () => {
    for (const testCase of shared) {
      test(testCase.name, async () => {
        const official = outcome(await runCase(testCase, officialRom, 4), testCase);
        const ours = outcome(await runCase(testCase, undefined, 4), testCase);
        expect(differences(ours.memory, official.memory)).toEqual([]);
        expect(ours.rest).toEqual(official.rest);
      });
    }
  });
}

async function runCase(testCase: Case, rom, bank: number) {
  const x16 = await waitingProgram(rom);
  x16.store(ROM_BANK, bank);
  testCase.run(x16);
  return x16;
}

const booted = new Map();

/** A machine that has just started its program, with a clear screen and its free memory zeroed. */
export async function waitingProgram(rom?: Uint8Array): Promise<Caller> {
  if (!booted.has(rom)) booted.set(rom, await boot(rom));
  const { x16, snapshot } = booted.get(rom);
  x16.machine.restore(snapshot);
  return x16;
}

async function boot(rom?: Uint8Array) {
  const program = basicProgram(["\x9e2061"], WAITING_CODE);
  const x16 = new Caller(await bootX16({ rom, program, clock: Date.UTC(2024, 1, 29, 12) }));
  x16.finish();
  x16.call(API.CHROUT, { a: 0x93 });
  for (const [start, length] of [SAVED_REGISTERS, USER_ZERO_PAGE, GOLDEN_RAM, FREE_RAM]) {
    x16.write(start, new Uint8Array(length));
  }
  x16.write(USER_BANKS[0], new Uint8Array(USER_BANKS[1]), "ram");
  return { x16, snapshot: x16.machine.snapshot() };
}

/** All that a program could see afterwards, with what may differ blanked out. */
function outcome(x16: Caller, { clobbers = [], differs = {} }: Case) {
  const { machine } = x16;
  const ram = new Uint8Array(0x9f00);
  for (const [start, length] of [[0, 2], SAVED_REGISTERS, USER_ZERO_PAGE, GOLDEN_RAM, FREE_RAM]) {
    ram.set(machine.read(start, length), start);
  }
  blank(ram, [...clobbers.map((r): Range => [2 + 2 * r, 2]), ...(differs.ram ?? [])]);
  const vram = machine.state.bytes("vram").slice();
  blank(vram, [...ARTWORK, ...(differs.vram ?? [])]);
  return {
    memory: { ram, banks: machine.read(...USER_BANKS, "ram"), vram },
    rest: {
      interrupts: x16.peek(VERA.IEN) & 0x0f,
      display: x16.read(VERA.DC_VIDEO, 18).map((byte, i) => (i === 0 ? byte & 0x7f : byte)),
      files: machine.board.drive.files.all(),
    },
  };
}

function blank(bytes: Uint8Array, ranges: Range[]) {
  for (const [start, length] of ranges) bytes.fill(0, start, start + length);
}

/** The first few bytes that differ, in words: a diff of whole memories is no help. */
function differences(ours, official) {
  const hex = (value) => `$${value.toString(16)}`;
  const found: string[] = [];
  for (const space of Object.keys(ours)) {
    ours[space].forEach((byte, address) => {
      const wanted = official[space][address];
      if (byte !== wanted && found.length < 12) {
        found.push(`${space} ${hex(address)}: ours ${hex(byte)}, official ${hex(wanted)}`);
      }
    });
  }
  return found;
}
