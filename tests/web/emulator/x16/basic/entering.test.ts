import { describe, expect, test } from "vitest";
import { packageAssets } from "../../../../../node/common/assets.ts";
import {
  readSavedState,
  resume,
  saveState,
} from "../../../../../web/emulator/formats/saved-state.ts";
import { Timeline } from "../../../../../web/emulator/timeline/index.ts";
import { prgOf } from "../../../../../web/emulator/x16/basic/lines.ts";
import { parseListing } from "../../../../../web/emulator/x16/basic/listing.ts";
import { BOTH_ROMS, untilReady } from "../../../../support/basic.ts";
import { bootX16, projectFile } from "../../../../support/machines.ts";
import { sdCardImage } from "../../../../support/x16-media.ts";

const LONGEST = "X".repeat(247);
const numbered = (count, text, first = 1) =>
  Array.from({ length: count }, (_, i) => `${first + i} ${text}`).join("\n");

describe.each(BOTH_ROMS)("on %s", (_name, rom) => {
  const boot = (basic, setup = {}) => bootX16({ rom, basic, ...setup });
  const output = async (basic, setup) => untilReady(await boot(basic, setup)).output;
  function paste(machine, text) {
    machine.send({ type: "text", text });
    return untilReady(machine).output;
  }

  test("a listing of 3,000 lines has been run within two seconds", async () => {
    const machine = await boot(`${numbered(3000, "N=N+1")}\n4000 PRINT N`);
    expect(untilReady(machine, 120).output).toBe(" 3000 \n");
  });

  test("the longest line runs", async () => {
    expect(await output(`10 ?"${LONGEST}"\n20 ?"B"`)).toBe(`${LONGEST}\nB\n`);
  });

  test("commands take effect in their order, and a closing RUN is the only one", async () => {
    const listing =
      'POKE 1024,0\n5 STOP\nNEW\n10 POKE 1024,PEEK(1024)+1\nSAVE "A"\n20 ?PEEK(1024)\nrun\n';
    const machine = await boot(listing);
    expect(untilReady(machine).output).toBe(" 1 \n");
    expect(machine.board.drive.files.read("A")).toEqual(
      prgOf(parseListing("10 POKE 1024,PEEK(1024)+1").lines),
    );
  });

  test("what follows RUN answers the program", async () => {
    expect(await output("10 INPUT A,B:?A*B\nRUN\n10,7", { run: false })).toContain(" 70 ");
  });

  test("its lines join a program that was loaded first", async () => {
    const program = prgOf(parseListing('10 ?"A";\n20 ?"B";\n30 ?"C"').lines);
    expect(await output('20\n25 ?"D";', { program })).toBe("ADC\n");
  });

  test("it opens beside an SD card, which its commands reach", async () => {
    const sdCard = sdCardImage({ A: prgOf(parseListing('10 ?"A";').lines) });
    expect(await output('LOAD "A",8\n20 ?"B"', { sdCard })).toBe("AB\n");
  });

  test("a state that is saved at any frame of the opening goes on alike", async () => {
    const machine = await boot('10 ?"A";\nREM\n20 ?"B"');
    while (!machine.board.finishedCommand) {
      const state = readSavedState(saveState(machine, { name: "" }));
      machine.runFrame();
      if (
        state.host.phase !== "running" ||
        state.host.typist.position === state.host.typist.keys.length
      )
        continue;
      expect(untilReady(await resume(state, packageAssets, { rom })).output).toBe("AB\n");
    }
    expect.hasAssertions();
  });

  test("a paste keeps its long lines and codes, and the lines that were there", async () => {
    const machine = await boot('10 ?"A"', { run: false });
    untilReady(machine);
    paste(machine, `20 ?"${LONGEST}"\n\n30 ?ASC("{clr}")`);
    expect(paste(machine, "RUN\n")).toBe(`A\n${LONGEST}\n 147 \n`);
  });

  test("a paste says which lines it cannot store", async () => {
    const machine = await boot(numbered(150, `?"${LONGEST}"`), { run: false });
    const hints = [];
    machine.board.onHint = (hint) => hints.push(hint);
    untilReady(machine);
    paste(machine, `200 ?"${LONGEST}X"\n`);
    paste(machine, numbered(3, `?"${LONGEST}"`, 300));
    expect(hints).toEqual([
      expect.stringContaining("line 1 (BASIC line 200) is left out"),
      expect.stringContaining("lines 300 to 302 are left out"),
    ]);
    expect(paste(machine, "LIST 150-\n").trim()).toBe(`150 PRINT"${LONGEST}"`);
  });

  test("Caps Lock at the prompt is explained once", async () => {
    const machine = await boot("10 END");
    const hints = [];
    machine.board.onHint = (hint) => hints.push(hint);
    untilReady(machine);
    for (const down of [true, false, true]) machine.send({ type: "key", code: "CapsLock", down });
    expect(hints).toEqual([expect.stringContaining("needs no Caps Lock")]);
  });

  test("a paste for a running program is only typed", async () => {
    const machine = await boot('10 ?"GO":LINPUT A$:?LEN(A$)');
    machine.runFrames(120);
    expect(machine.board.finishedCommand).toBeUndefined();
    expect(paste(machine, "1 {red}\n")).toContain(" 7 ");
  });
});

test("a replay from when listings were typed still types them, after a reset too", async () => {
  const state = readSavedState(projectFile("tests/web/emulator/x16/basic/typed-listing.b65replay"));
  const machine = await resume(state, packageAssets);
  const timeline = new Timeline(machine);
  let printed = "";
  machine.board.onOutput = (text) => (printed += text);
  timeline.play(state.replay.events);
  while (machine.cycles < state.replay.endCycle) timeline.run(state.replay.endCycle);
  // Its firmware has no BASIC, and says so when it meets a line's number.
  expect([printed.match(/This program needs/g).length, printed.includes("SEARCHING")]).toEqual([
    2,
    false,
  ]);
  expect(machine.registers).toEqual({ pc: 61781, a: 10, x: 0, y: 0, sp: 248, p: 32 });
});

test("on our firmware, a paste runs after STOP, though no key has been pressed since", async () => {
  const machine = await bootX16({ basic: "10 GOTO 10" });
  machine.runFrames(30);
  for (const down of [true, false]) machine.send({ type: "key", code: "Pause", down });
  expect(untilReady(machine).output).toContain("BREAK IN 10");
  machine.send({ type: "text", text: "?1:?2\n" });
  expect(untilReady(machine).output).toBe(" 1 \n 2 \n");
});
