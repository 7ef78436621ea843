import { expect, test } from "vitest";
import { readManifest } from "../../../../web/emulator/files/manifest.ts";

const read = (manifest) => readManifest(Buffer.from(JSON.stringify(manifest)));

test("a null is no value, and a number may be quoted", () => {
  expect(read({ name: null, start_prg: "A", start_bas: null, ram: "2048", mhz: null })).toEqual({
    start: "A",
    resources: [],
    settings: { ramKb: 2048 },
  });
  expect(() => read({ ram: "n/a" })).toThrow('"ram" has the wrong');
});

test("as in x16emu, a listing starts in place of a PRG, and longpwron holds the button", () => {
  expect(read({ start_prg: "A.PRG", start_bas: "B.BAS", longpwron: true })).toMatchObject({
    start: "B.BAS",
    settings: { longPress: true },
  });
});
