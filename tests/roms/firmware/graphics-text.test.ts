import { expect, test } from "vitest";
import { packGeosFont } from "../../../roms/firmware/graphics/geos-font.ts";
import { bytesOf, RAM_BANK } from "./api.ts";
import { draw, GRAPH, inkedArea, onBitmap, picture, useTestFont } from "./graphics.ts";
import { firmwareCases } from "./harness.ts";

const [UNDERLINE, BOLD, ITALIC, OUTLINE, REVERSE, PLAIN] = "\x04\x06\x0b\x0c\x12\x92";

/** An L at 0, 5, from the row above its top. */
const STYLES = {
  plain: ["", "..... #.... #.... #.... ###.. ....."],
  bold: [BOLD, "..... ##... ##... ##... ####. ....."],
  underlined: [UNDERLINE, "..... #.... #.... #.... ###.. 2222. ....."],
  italic: [ITALIC, "..... .#... .#... #.... ###.. ....."],
  outlined: [OUTLINE, "#.#... #.#... #.###. #...#. #####. ......"],
  reversed: [REVERSE, "..... #222. #222. #222. ###2. 2222. 2222. ....."],
  "reversed and underlined": [REVERSE + UNDERLINE, "..... #222. #222. #222. ###2. ..... 2222."],
  "plain again": [BOLD + REVERSE + PLAIN, "..... #.... #.... #.... ###.. ....."],
  "plain after a return": [BOLD + "\r", "..... #.... #.... #.... ###.. ....."],
  "bold after a line feed": [BOLD + "\n", "..... ##... ##... ##... ####. ....."],
  green: ["\x1e", "..... 5.... 5.... 5.... 555.."],
  "in swapped colours": ["\x01" + UNDERLINE, "..... 2.... 2.... 2.... 222.. ####."],
};

/** Where each code takes a pen at 50, 50 in a window whose corner is 10, 20. */
const MOVES = [
  [0x0a, 10, 57],
  [0x0d, 10, 57],
  [0x8d, 10, 57],
  [0x11, 50, 57],
  [0x91, 50, 44],
  [0x1d, 53, 50],
  [0x08, 46, 50],
  [0x14, 46, 50],
  [0x9d, 46, 50],
  [0x13, 10, 26],
  [0x07, 50, 50],
];

function put(x16, text: string, pen: number[] = []) {
  x16.setR(...pen);
  return bytesOf(text).map((a) => x16.call(GRAPH.put_char, { a }).c);
}

const penOf = (x16) => [x16.r(0), x16.r(1)];

function size(x16, character: string, style = 0) {
  const { a, x, y, c } = x16.call(GRAPH.get_char_size, { a: character.charCodeAt(0), x: style });
  return c ? { style: x } : { baseline: a, width: x, height: y };
}

const textCases = (cases) =>
  onBitmap(cases.map((testCase) => ({ clobbers: [2, 3, 4, 5, 8, 9, 10], ...testCase })));

firmwareCases(
  "graphics text",
  textCases([
    ...Object.entries(STYLES).map(([name, [codes, drawing]]) => ({
      name: `GRAPH_put_char draws ${name}`,
      run(x16) {
        const rows = drawing.split(" ");
        useTestFont(x16);
        put(x16, codes);
        put(x16, "L", [0, 5]);
        expect(picture(x16, 0, 1, rows[0].length, rows.length)).toEqual(rows);
      },
    })),
    {
      name: "a glyph wider than two bytes takes every style at once",
      run(x16) {
        useTestFont(x16);
        put(x16, "W", [250, 50]);
        expect(picture(x16, 250, 52, 20, 1)).toEqual(["#.#.#.#.#.#.#.#.#.#."]);
        put(x16, UNDERLINE + BOLD + ITALIC + OUTLINE + REVERSE + "W");
        expect(penOf(x16)).toEqual([291, 50]);
        expect(inkedArea(x16)).toEqual([250, 45, 42, 8]);
      },
    },
    {
      name: "control codes move the pen",
      run(x16) {
        useTestFont(x16);
        draw(x16, GRAPH.set_window, [10, 20, 100, 100]);
        for (const [code, ...pen] of MOVES) {
          put(x16, "L", [30, 30]);
          put(x16, String.fromCharCode(code), [50, 50]);
          expect([code, ...penOf(x16)]).toEqual([code, ...pen]);
        }
        put(x16, "\x93");
        expect([inkedArea(x16), penOf(x16)]).toEqual([undefined, [10, 26]]);
      },
    },
    {
      name: "the window cuts rows, and leaves out a character that crosses its sides",
      run(x16) {
        useTestFont(x16);
        draw(x16, GRAPH.set_window, [10, 20, 25, 3]);
        expect(put(x16, "MMMM", [5, 22])).toEqual([true, false, false, true]);
        expect(penOf(x16)).toEqual([35, 22]);
        expect(inkedArea(x16)).toEqual([15, 20, 20, 3]);
      },
    },
    {
      name: "a character that starts left of the screen is cut",
      run(x16) {
        useTestFont(x16);
        put(x16, "M", [-3, 22]);
        expect(inkedArea(x16)).toEqual([0, 19, 7, 6]);
      },
    },
    {
      name: "a font may lie in banked RAM",
      oursOnly: "the official ROM draws nothing from there",
      run(x16) {
        x16.store(RAM_BANK, 2);
        useTestFont(x16, 0xa100);
        put(x16, "M", [3, 22]);
        expect(inkedArea(x16)).toEqual([3, 19, 10, 6]);
      },
    },
    {
      name: "GRAPH_get_char_size follows the styles that control codes give it",
      clobbers: [0],
      run(x16) {
        useTestFont(x16);
        expect(size(x16, "L")).toEqual({ baseline: 3, width: 4, height: 6 });
        expect(size(x16, "\xcc")).toEqual(size(x16, "L"));
        const { style } = size(x16, OUTLINE, size(x16, BOLD).style);
        expect(size(x16, "L", style)).toEqual({ baseline: 5, width: 7, height: 8 });
        expect(size(x16, PLAIN, style)).toEqual({ style: 0 });
      },
    },
    {
      name: "the system font keeps the official measures",
      clobbers: [0],
      run(x16) {
        const widths =
          "32466972446624265355555555236665" +
          "86666556625658665666666a66536366" +
          "3555555552352855555545686654246";
        useTestFont(x16);
        draw(x16, GRAPH.set_font, [0]);
        [...widths].forEach((digit, i) => {
          const measures = { baseline: 6, width: parseInt(digit, 16), height: 9 };
          expect([i, size(x16, String.fromCharCode(32 + i))]).toEqual([i, measures]);
        });
      },
    },
    {
      name: "$FF draws a glyph of its own, 12 wide in the system font",
      differs: { vram: [[0, 320 * 30]] },
      run(x16) {
        put(x16, "\xff", [10, 20]);
        expect(inkedArea(x16)).toBeDefined();
        expect(penOf(x16)).toEqual([22, 20]);
      },
    },
    {
      name: "the system font draws its capitals on the baseline",
      differs: { vram: [[0, 320 * 30]] },
      run(x16) {
        put(x16, "HELLO", [10, 20]);
        expect(inkedArea(x16)).toEqual([11, 14, 26, 7]);
      },
    },
  ]),
);

test("a font drawing with a ragged row is refused", () => {
  expect(() => packGeosFont(["#. #..", "#.. #."], { height: 2, baseline: 1 })).toThrow("#.. #.");
});
