/** The linker gives every ROM bank the same addresses, and so lets a plain JSR aim at the wrong one. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const BANK_SIZE = 0x4000;
const ROM_START = 0xc000;
const JUMP_TABLE = 0xfea8;
const BANKS_WITH_JUMP_TABLE = [0, 4, 10, 12];
const JSR_JSRFAR = Buffer.of(0x20, 0x6e, 0xff);
/** How far from its label an operand such as `table-1,x` may point. */
const REACH = 8;

const built = (name: string) =>
  readFileSync(new URL(`../../../roms/firmware/${name}`, import.meta.url));
const image = built("firmware.bin");
const debugLines = built("firmware.dbg").toString().replaceAll('"', "").split("\n");

/** The debug file's records of one kind, by id. */
function records(kind: string) {
  return debugLines
    .filter((line) => line.startsWith(`${kind}\t`))
    .map((line) => line.slice(kind.length + 1).split(","))
    .map((fields) => Object.fromEntries(fields.map((field) => field.split("="))));
}

const [symbols, lines, spans, segments, files] = ["sym", "line", "span", "seg", "file"].map(
  records,
);
const listed = (table, ids?: string) => ids?.split("+").map((id) => table[id]) ?? [];

/** Undefined for a segment that is in RAM when it runs. */
function bankOf(segment) {
  return Number(segment?.start) >= ROM_START ? Math.floor(segment.ooffs / BANK_SIZE) : undefined;
}

/** Each place where a line names a label in ROM and its bytes hold that address, but for far calls. */
function* nearUses() {
  for (const symbol of symbols) {
    const label = symbols[symbol.exp] ?? symbol;
    const [address, to] = [Number(label.val), bankOf(segments[label.seg])];
    if (to === undefined) continue;
    for (const line of listed(lines, symbol.ref)) {
      for (const { seg, start, size } of listed(spans, line.span)) {
        const from = bankOf(segments[seg]);
        if (from === undefined) continue;
        const first = Number(segments[seg].ooffs) + Number(start);
        for (let at = first; at < first + Number(size) - 1; at++) {
          const isUse = Math.abs(image.readUInt16LE(at) - address) <= REACH;
          const isFar = JSR_JSRFAR.equals(image.subarray(at - JSR_JSRFAR.length, at));
          if (isUse && !isFar)
            yield { from, to, address, name: `${label.name} in ${files[line.file].name}` };
        }
      }
    }
  }
}

test("only a far call names a label in another bank", () => {
  const uses = [...nearUses()];
  const strays = uses
    .filter(({ from, to }) => from !== to)
    .filter(({ from, address }) => address < JUMP_TABLE || !BANKS_WITH_JUMP_TABLE.includes(from));

  expect(uses.length).toBeGreaterThan(1000);
  // SYS only compares with this address.
  expect([...new Set(strays.map(({ name }) => name))]).toEqual([
    "reset in basic/x16/machine-code.s",
  ]);
});
