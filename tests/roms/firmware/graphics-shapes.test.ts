import { expect } from "vitest";
import { DATA, draw, GRAPH, inkedArea, onBitmap, picture } from "./graphics.ts";
import { firmwareCases } from "./harness.ts";

const LINES: [number[], string][] = [
  [[1, 0, 4, 0], ".####."],
  [[1, 1, 1, 2], "... .#. .#. ..."],
  [[1, 0, 1, 0], ".#."],
  [[0, 0, 8, 2], "##....... ..####... ......###"],
  [[0, 2, 8, 0], "......### ..####... ##......."],
  [[0, 0, 2, 4], "#.. .#. .#. ..# ..#"],
  [[2, 0, 0, 4], "..# .#. .#. #.. #.."],
];

const BOXES: [string, number[], boolean, string][] = [
  ["draw_rect", [0, 0, 5, 4], false, "#####. #...#. #...#. #####. ......"],
  ["draw_rect", [0, 0, 5, 4, 2], true, "#####. #222#. #222#. #####. ......"],
  ["draw_rect", [1, 0, 1, 2], true, ".#. .#. ..."],
  ["draw_rect", [1, 0, 0, 2], true, "... ..."],
  ["draw_oval", [0, 0, 6, 6], true, "..##.. .#22#. #2222# #2222# .#22#. ..##.."],
  ["draw_oval", [0, 0, 5, 5], false, "..#.. .#.#. #...# .#.#. ..#.."],
  ["draw_oval", [0, 0, 4, 1], true, "####. ....."],
];

function expectPicture(x16, drawing: string) {
  const rows = drawing.split(" ");
  expect(picture(x16, 0, 0, rows[0].length, rows.length)).toEqual(rows);
}

function drawNumbers(x16) {
  x16.write(DATA, [2, 3, 4, 5, 6, 7, 8, 9, 10]);
  draw(x16, GRAPH.draw_image, [1, 1, DATA, 3, 3]);
}

firmwareCases(
  "shapes",
  onBitmap([
    {
      name: "GRAPH_clear fills the window, which four zeros make the screen",
      run(x16) {
        x16.call(GRAPH.set_colors, { y: 3 });
        draw(x16, GRAPH.set_window, [5, 6, 300, 8]);
        x16.call(GRAPH.clear);
        expect(inkedArea(x16)).toEqual([5, 6, 300, 8]);
        draw(x16, GRAPH.set_window, [0, 0, 0, 0]);
        x16.call(GRAPH.clear);
        expect(inkedArea(x16)).toEqual([0, 0, 320, 240]);
      },
    },
    ...LINES.map(([ends, drawing]) => ({
      name: `GRAPH_draw_line joins ${ends.join()} from either end`,
      clobbers: [0, 1, 2, 3, 7, 8, 9, 10],
      run(x16) {
        draw(x16, GRAPH.draw_line, ends);
        expectPicture(x16, drawing);
        draw(x16, GRAPH.draw_line, [...ends.slice(2), ...ends.slice(0, 2)]);
        expectPicture(x16, drawing);
      },
    })),
    ...BOXES.map(([call, box, c, drawing]) => ({
      name: `GRAPH_${call} draws ${box.join()}${c ? ", filled" : ""}`,
      run(x16) {
        draw(x16, GRAPH[call], box, { c });
        expectPicture(x16, drawing);
        expect([0, 1, 2, 3].map((n) => x16.r(n))).toEqual(box.slice(0, 4));
      },
    })),
    ...[
      [0, 0, 320, 240],
      [10, 20, 4, 100],
      [10, 20, 200, 4],
    ].map((box) => ({
      name: `a large oval touches the sides of ${box.join()}`,
      run(x16) {
        draw(x16, GRAPH.draw_oval, box, { c: true });
        const [x, y, width, height] = inkedArea(x16)!;
        expect([x, width, 2 * y + height]).toEqual([box[0], box[2], 2 * box[1] + box[3]]);
        expect(box[3] - height).toBeLessThanOrEqual(2);
      },
    })),
    {
      name: "a line crosses the whole screen",
      clobbers: [0, 1, 2, 3, 7, 8, 9, 10],
      run(x16) {
        draw(x16, GRAPH.draw_line, [319, 0, 0, 239]);
        expect(inkedArea(x16)).toEqual([0, 0, 320, 240]);
      },
    },
    {
      name: "an oval with no width or no height is not drawn",
      oursOnly: "the official ROM does not return",
      run(x16) {
        draw(x16, GRAPH.draw_oval, [5, 5, 0, 5]);
        draw(x16, GRAPH.draw_oval, [5, 5, 5, 0]);
        expect(inkedArea(x16)).toBeUndefined();
      },
    },
    {
      name: "GRAPH_draw_image copies rows from memory",
      run(x16) {
        drawNumbers(x16);
        expectPicture(x16, "..... .234. .567. .89a. .....");
      },
    },
    {
      name: "GRAPH_move_rect copies upwards over itself",
      run(x16) {
        drawNumbers(x16);
        draw(x16, GRAPH.move_rect, [1, 1, 0, 0, 3, 2]);
        expectPicture(x16, "234.. 5674. .567. .89a.");
      },
    },
    {
      name: "GRAPH_move_rect copies downwards over itself, with one row more",
      run(x16) {
        drawNumbers(x16);
        draw(x16, GRAPH.move_rect, [1, 1, 2, 2, 3, 2]);
        expectPicture(x16, "..... .234. .5234 .8567 ..89a");
      },
    },
  ]),
);
