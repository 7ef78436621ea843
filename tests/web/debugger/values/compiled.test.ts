import { describe, expect, test } from "vitest";
import { load } from "../../../../node/api/load.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn, lacks } from "../../../support/toolchains.ts";
import { PROG8 } from "../formats/programs.ts";
import { run } from "../support.ts";

async function start(sources, command: string, program: string, place: string) {
  const path = scratchFolder(sources);
  buildIn(path(), command);
  const loaded = await load(path(program));
  loaded.runTo(place);
  const { debug } = loaded;
  const ask = (line: string) => run(debug, line).data;
  const shown = (expression: string) => {
    const { type, text, error } = ask(`var ${expression}`);
    return error ?? `${type} ${text}`;
  };
  const names = (command: string) => ask(command)[command].map(({ name }) => name);
  return { debug, ask, shown, names };
}

describe.skipIf(lacks("64tass"))("Prog8's variables", () => {
  const prog8 = (place: string) => start(PROG8.sources, PROG8.command, "game.prg", place);

  test("have their signs and widths, and are those of the subroutine at hand", async () => {
    const { debug, ask, shown, names } = await prog8("game.p8:12");
    ask("var count = 1000");
    ask("next");
    ask("next");
    const texts = ["delta", "count", "main.start.count", "move.count", "name", "LIMIT"].map(shown);
    expect(texts).toEqual([
      ...["byte -5", "uword 1000", "uword 1000", "word -300", 'str "abc"', "number 40"],
    ]);
    const hover = (line) => debug.values.explain("count", { file: "game.p8", line }, "nearest");
    expect([hover(11), hover(18)].map((text) => text.split(" (")[0])).toEqual([
      ...["count = 1000", "count = -300"],
    ]);
    ask("until game.p8:11");
    expect(ask("locals").function).toBe("main.start");
    expect(names("locals")).toEqual(["delta", "count"]);
    expect(names("globals").toSorted()).toEqual(
      "cx16.r0 main.name main.path main.ratio main.steps main.timer".split(" "),
    );
  });

  test("show split arrays and library words whole, and bytes for what has no known type", async () => {
    const { ask, shown } = await prog8("game.p8:11");
    ask("poke 2 $34 $12");
    ask("poke main.ratio $81 0 0 0 0");
    expect(["path", "path[1].high", "cx16.r0", "ratio"].map(shown)).toEqual([
      "word[2] {{low = 44, high = 1}, {low = 254, high = -1}}",
      ...["byte -1", "uword 4660", "float 81 00 00 00 00"],
    ]);
    expect(ask("var cx16.CINV").note).toContain("no declaration");
  });

  test("an argument is in its register until the subroutine has stored it", async () => {
    const { ask, shown } = await prog8("game.p8:11");
    ask("var move.by = 1");
    ask("break main.move if by == -5 && main.start.count > 0");
    expect(ask("continue").reason).toBe("breakpoint");
    expect(shown("by")).toBe("byte -5");
    ask("step");
    ask("set a 0");
    expect(shown("by")).toBe("byte -5");
  });
});

const BASIC = ` dim speed = b.c
 dim drift = d.d
main
 x = 7
 score = 1234
 goto main
`;

/** In the shape that the compiler gives it. */
const ASSEMBLY = ` processor 6502
 include "2600basic.h"
speed = b
drift = d
 org $f000
game
.L00 ;;line 1;;  dim speed = b.c
.L01 ;;line 2;;  dim drift = d.d
.main ;;line 3;; main
.L02 ;;line 4;;  x = 7
 lda #7
 sta x
.L03 ;;line 5;;  score = 1234
 lda #$34
 sta score+2
 lda #$12
 sta score+1
 lda #0
 sta score
.L04 ;;line 6;;  goto main
 jmp .main
 org $fffc
 .word game, game
`;
const HEADER = "player1x = $81\nscore = $93\nb = $d5\nc = $d6\nd = $d7\nx = $eb\ny = $ec\n";

describe.skipIf(lacks("dasm"))("batari Basic's variables", () => {
  const basic = () =>
    start(
      { "game.bas": BASIC, "game.bas.asm": ASSEMBLY, "2600basic.h": HEADER },
      "dasm game.bas.asm -f3 -ogame.bas.bin -lgame.bas.lst -sgame.bas.sym",
      "game.bas.bin",
      "game.bas:6",
    );

  test("are not the registers, and only those that the program names are listed", async () => {
    const { ask, shown, names } = await basic();
    ask("set x 1");
    ask("poke $81 50");
    expect(["x", "@x", "player1x"].map(shown)).toEqual(["byte 7", "byte $01", "byte 50"]);
    expect(names("globals").toSorted()).toEqual("b c d drift score speed x".split(" "));
  });

  test("the score is decimal, and a fixed-point number has both its parts", async () => {
    const { ask, shown } = await basic();
    ask("poke b 1 128 $28");
    expect(["score", "speed", "drift"].map(shown)).toEqual([
      ...["number 1234", "8.8 {whole = 1, in256ths = 128}", "4.4 {whole = 2, in16ths = 8}"],
    ]);
    ask("break main if score == 1234 && x == 7");
    expect(ask("continue").reason).toBe("breakpoint");
    ask("poke score $ab");
    expect(shown("score")).toContain("AB 12 34, are not decimal digits");
  });
});
