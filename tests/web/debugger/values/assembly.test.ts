import { describe, expect, test } from "vitest";
import { load } from "../../../../node/api/load.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn, lacks } from "../../../support/toolchains.ts";
import { debugGame, debugSum, debugVcs, debugX16, run } from "../support.ts";

const shownBy = (debug) => (expression) => {
  const { text, note, error } = run(debug, `var ${expression}`).data;
  return error ?? (note ? `${text} (${note})` : text);
};

test("a label shows what lies there, and a sum that is no address shows its value", async () => {
  const debug = await debugGame("bigdig");
  run(debug, "poke score 1 $23 $45");
  run(debug, "set x 2");
  const texts = [
    "score",
    "score+1",
    "score[x]",
    "score..score+1",
    "[score] + x",
    "x",
    "score+3 - score",
    "nonesuch",
  ];
  expect(texts.map(shownBy(debug))).toEqual([
    ...["01 23 45", "$23 (35)", "$45 (69)", "$2301 (8961)", "$03 (3)", "$02 (2)", "$03 (3)"],
    'nothing is called "nonesuch"',
  ]);
});

test("bytes of unknown sign are read both ways, and in any format that is asked for", async () => {
  const debug = await debugGame("solitaire");
  const shown = shownBy(debug);
  expect(shown("score = -52")).toBe("$FFCC (65484 or -52)");
  const formats = ["signed", "unsigned", "hex", "binary", "bytes"];
  expect(formats.map((format) => shown(`score as ${format}`))).toEqual([
    ...["-52", "65484", "$FFCC", "%1111111111001100", "CC FF"],
  ]);
  expect(shown('$400..$405 as ascii = "a=\\"\\x01"')).toBe(String.raw`"a=\"\x01"`);
  expect(shown("$400 as petscii")).toBe(String.raw`'\x61'`);
  expect(shown("$400..$402 = 1 2 $ff")).toBe("01 02 FF");
  expect(shown("$400..$402 as signed")).toBe("-65023");
  expect(shown("score as roman")).toMatch(/^there is no format "roman"; try hex/);
});

test("a constant is a number, in a watch and under the mouse", async () => {
  const debug = await debugGame("solitaire");
  const { address } = debug.symbols.find("TO_FOUNDATION");
  expect(run(debug, "var TO_FOUNDATION").data).toMatchObject({ value: address, type: "constant" });
  expect(run(debug, "var TO_FOUNDATION").data.range).toBeUndefined();
  const hover = (text) => debug.values.explain(text, { file: "score.s", line: 52 }, 0);
  expect(hover("TO_FOUNDATION")).toBe("TO_FOUNDATION = 10 ($0A)\nconstant");
  expect(hover("add_score")).toMatch(/^add_score is at \$/);
  expect(hover("cycle")).toBeUndefined();
});

test("a chip's register shows what the chip holds", async () => {
  const debug = await debugVcs("lda #$82 | sta $09 | lda #$1e | sta $07 | here: bne here");
  run(debug, "step 4");
  expect(["COLUBK", "COLUP0+1", "$49", "WSYNC"].map(shownBy(debug))).toEqual([
    "$82 (130 or -126)",
    "$1E (30; COLUP1)",
    expect.stringMatching(/^\$82 \(130 or -126; COLUBK; a read gives \$\w\w\)$/),
    expect.stringContaining("strobe"),
  ]);
});

test("a label file gives no sizes, which is said", async () => {
  const debug = await debugSum("sum.lbl");
  run(debug, "poke total $e8 3 0 0");
  expect(shownBy(debug)("total")).toBe("$E8 (232 or -24; size unknown: E8 03 00 00 …)");
});

test("a condition on a label goes on comparing its address", async () => {
  const debug = await debugX16(
    "start: inc count | inc other | bra start | count: nop | other: nop",
  );
  run(debug, "watch count..other if address == other && other - count == 1");
  expect(run(debug, "continue").data.hit.address).toBe(debug.inspect.evaluate("other"));
});

describe.skipIf(lacks("dasm"))("DASM", () => {
  test("tells a count from an address, and knows a variable's size", async () => {
    const at = scratchFolder({
      "game.asm": [
        ...[
          " processor 6502",
          "LINES = 192",
          "COLUBK = $09",
          "Lives = $90",
          " seg.u ram",
          " org $80",
          "Score ds 2",
        ],
        ...[
          " seg code",
          " org $f000",
          "Start lda #LINES",
          " sta Score+1",
          " sta Lives",
          " sta COLUBK",
        ],
        ...[" lda #1", " sta Score", "Done jmp Done", " org $fffc", " .word Start, Start", ""],
      ].join("\n"),
    });
    buildIn(at(), "dasm game.asm -f3 -ogame.bin -lgame.lst -sgame.sym");
    const program = await load(at("game.bin"));
    program.runTo("Done");
    expect(["LINES", "Score", "Lives", "COLUBK"].map(shownBy(program.debug))).toEqual([
      ...[
        "192 ($C0)",
        "$C001 (49153 or -16383)",
        expect.stringMatching(/^\$C0 \(192 or -64; size unknown/),
        "$C0 (192 or -64)",
      ],
    ]);
    expect(run(program.debug, "globals").data.globals.map(({ name }) => name)).toEqual([
      "Score",
      "Lives",
    ]);
  });
});

test("a sum is a place only if it starts from one and reads no memory", async () => {
  const debug = await debugGame("bigdig");
  const isPlace = (text) => "range" in JSON.parse(JSON.stringify(debug.values.view(text)));
  const texts = ["score + x", "$01 + score", "[lives] + score", "score + [lives]", "x + score"];
  expect(texts.map(isPlace)).toEqual([true, true, false, false, false]);
  expect(run(debug, "print score->add_score").data).toEqual(
    run(debug, "print score - >add_score").data,
  );
});

test("a star before a sum is the program counter", async () => {
  const debug = await debugGame("bigdig");
  const [pc, score] = ["pc", "score"].map((text) => debug.inspect.evaluate(text));
  const texts = ["* & score", "**score"];
  expect(texts.map((text) => debug.values.view(text).value)).toEqual([pc & score, pc * score]);
});

test.skipIf(lacks("dasm"))(
  "a bare list of symbols does not tell a constant from an address",
  async () => {
    const source =
      " processor 6502\nLINES = 192\n org $F000\nStart ldx #LINES\n org $FFFC\n .word Start, Start\n";
    const path = scratchFolder({ "game.asm": source });
    buildIn(path(), "dasm game.asm -f3 -ogame.bin -sgame.sym");
    const { debug } = await load(path("game.bin"));
    expect(debug.values.view("LINES").note).toMatch(/as a constant it is 192$/);
  },
);

test("a bank's register is one byte", async () => {
  const debug = await debugGame("solitaire");
  expect(run(debug, "var RAM_BANK").data.note).not.toMatch(/size unknown/);
});
