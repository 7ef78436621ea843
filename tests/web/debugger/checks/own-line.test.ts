import { describe, expect, test } from "vitest";
import { load } from "../../../../node/api/index.ts";
import { finish } from "../../../../web/debugger/index.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn, lacks } from "../../../support/toolchains.ts";
import { build } from "../c/support.ts";

const C = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct pair { int set; long unset; };
int main(void) {
  int x, y;
  struct pair first, second;
  char *heap = malloc(2000);
  first.set = 3;
  second = first;
  printf("%d\\n", second.set);
  if (x > second.set) puts("x");
  if (y > second.set) puts("y");
  if (heap[1500]) puts("heap");
  memset((char *)0xc000, 0, 4);
  return 0;
}`;

const DASM = ` processor 6502
COLUP0 = 6
CXBLPF = 6
 org $f000
Start lda CXBLPF ; not lda COLUP0
 bit COLUP0
 lda #COLUP0
 lda COLUP0
 ldx COLUP0
 stx COLUP0
 inc COLUP0
End jmp End
 org $fffc
 .word Start, Start
`;

const lines = (problems) => problems.map(({ kind, source }) => `${kind} ${source.line}`);

describe.skipIf(lacks("cl65"))("a fault in cc65's library", () => {
  const EXPECTED = [12, 13, 14].map((line) => `uninitialised-read ${line}`).concat("rom-write 15");

  test.each(["", "-Oirs"])(
    "is reported and stopped at once for each line, with %j",
    async (flags) => {
      const path = build({ "game.c": C }, flags)("game.prg");
      const { debug } = await load(path, { check: true });
      debug.frameLimit = 30;
      debug.breakpoints.add({ on: "check" });
      const stops = [];
      for (let pause; (pause = finish(debug.resume())).problem;) stops.push(pause.problem);
      expect(lines(stops)).toEqual(EXPECTED);
      expect(lines(debug.checks.list())).toEqual(EXPECTED);
    },
  );
});

test.skipIf(lacks("dasm"))(
  "a load that names a write register of the TIA's is a fault",
  async () => {
    const path = scratchFolder({ "game.asm": DASM });
    buildIn(path(), "dasm game.asm -f3 -ogame.a26 -lgame.lst -sgame.sym");
    const game = await load(path("game.a26"), { check: true, allow: ["frame-length"] });
    game.debug.machine.runFrames(1);
    expect(lines(game.checks())).toEqual([8, 9, 11].map((line) => `write-only-read ${line}`));
    for (const { message } of game.checks()) {
      expect(message).toContain("COLUP0, which can only be written");
    }
  },
);
