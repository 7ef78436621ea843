import fc from "fast-check";
import { expect, test } from "vitest";
import { parseInputScript } from "../../../web/emulator/input-script.ts";
import { decodeText } from "../../../web/emulator/text.ts";
import { describeX16 } from "../../../web/emulator/x16/description.ts";
import { damaged, succeedsOrRefuses } from "../../support/damage.ts";

const parse = (text) => parseInputScript(text, describeX16(512, 8));
const SCRIPT =
  "# a game\n\n600 type PRINT#1,A\\n  # typed\n200 mouse 48 80 # there\n200\tdown  mouse-left\n400 up KeyA#key\n";

test("a script comes out in order of frame, without its comments", () => {
  expect(parse(SCRIPT)).toEqual([
    { frame: 200, event: { type: "pointer", x: 48, y: 80 } },
    { frame: 200, event: { type: "button", name: "mouse-left", down: true } },
    { frame: 400, event: { type: "key", code: "KeyA", down: false } },
    { frame: 600, event: { type: "text", text: "PRINT#1,A\n" } },
  ]);
});

test.each([
  ["soon down KeyA", /not a frame number/],
  ["1 down Keya", /no key or button "Keya"/],
  ["1 down difficulty1", /no key or button/],
  ["1 mouse 4", /an x and a y/],
  ["1 mouse 4 y", /not a number/],
  ["1 jump", /not an action/],
])("%j is refused with its line", (line, cause) => {
  expect(() => parse(`\n${line}`)).toThrow(new RegExp(`^line 2: .*${cause.source}`));
});

test("a damaged script is read or refused", () => {
  fc.assert(
    fc.property(damaged(new Uint8Array(Buffer.from(SCRIPT))), (data) =>
      succeedsOrRefuses(() => parse(decodeText(data))),
    ),
  );
});
