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
