import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Halt } from "../../../abi/core.ts";
import { Debugger, finish } from "../../../web/debugger/index.ts";
import { Stop } from "../../../web/emulator/core.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { cartridgeOfImage } from "../../../web/emulator/x16/cartridge.ts";
import { bareX16, bootVcs } from "../../support/machines.ts";
import { debugGame, pictureOf, program, stateOf } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

const RUNS = Number(process.env.BEAM65_RUNS ?? 4);
const hex = (value: number) => `$${value.toString(16)}`;
const oneOf = fc.constantFrom;
const joined = (...parts) => fc.tuple(...parts).map((words) => words.join(" "));

/** Runs something with every stretch of history replayed, and seen. */
function exhaustively({ timeline }, work: () => unknown) {
  const spies = [
    vi.spyOn(timeline, "stretchCrossing").mockImplementation((_, before) => [0, before]),
    vi.spyOn(timeline, "frameCrossing").mockImplementation((_, [, end]) => end),
    vi.spyOn(timeline, "replayUnseen").mockImplementation(timeline.replay),
  ];
  const result = work();
  for (const spy of spies) spy.mockRestore();
  return result;
}

/** What a search answers and where it leaves the machine, which is then put back. */
function outcomeOf(debug, search: (debug) => unknown) {
  const { machine, timeline } = debug;
  const start = machine.cycles;
  const answer = search(debug);
  // Within two frames of the start of history, no replay gives the picture.
  const picture = machine.frames > timeline.range.startFrame + 2 ? pictureOf(machine) : "";
  const { memory, ...state } = stateOf(machine);
  debug.seek(start);
  return { answer, state, bulk: memory + picture };
}

function expectSameAsExhaustive(debug, search: (debug) => unknown) {
  const { bulk, ...quick } = outcomeOf(debug, search);
  const { bulk: fullBulk, ...full } = exhaustively(debug, () => outcomeOf(debug, search));
  expect(quick).toEqual(full);
  expect(bulk === fullBulk).toBe(true);
}

function framesReplayedBy(debug, search: (debug) => unknown) {
  const { machine, timeline } = debug;
  const start = machine.cycles;
  const replay = vi.spyOn(timeline, "replay");
  search(debug);
  const frames = replay.mock.results.filter(({ value }) => value & Stop.Frame).length;
  replay.mockRestore();
  debug.seek(start);
  return frames;
}

const who = (at: string) => (debug) => finish(debug.lastWriteTo(at));

const reverse = (spec) => (debug) => {
  const { id } = debug.breakpoints.add(spec);
  const { reason, hit } = finish(debug.reverse());
  debug.breakpoints.remove(id);
  return [reason, hit?.kind, hit?.cycle, hit?.address, hit?.bank];
};

function searchesFor({ bytes, code }) {
  const watching = (on) => bytes.map((at) => reverse({ on, at }));
  return [
    ...bytes.map(who),
    ...watching("write"),
    ...watching("read"),
    ...code.map((at) => reverse({ on: "execute", at })),
  ];
}

/** Nearly all of these programs' time is spent in `wait`, so each action is soon far in the past. */
const X16 = {
  name: "an X16",
  async boot(actions: string[]) {
    const { bytes, file } = program(
      "65c02",
      0x800,
      `start: ldx #$ff | txs | lda #1 | sta $9f29 | sta $9f26 | sta $00 | cli
              ${actions.map((action) => `${action} | jsr wait`).join("\n")}
       end:   wai | bra end
       wait:  lda $11
       spin:  cmp $11 | beq spin | rts
       long:  jsr wait | jsr wait | wai | jsr wait | L0: jsr wait | jsr wait | jsr wait | rts
       idle:  jsr wait | jmp idle
       rare:  nop
       rarer: rts
       fill:  stz $9f23 | stz $9f23 | stz $9f23
       amid:  stz $9f23 | stz $9f23 | stz $9f23 | rts
       irq:   pha | lda #1 | sta $9f27 | inc $11 | pla | rti`,
    );
    const machine = await bareX16(bytes, 0x800, { megahertz: 1 });
    const irq = file.symbols.find(({ name }) => name === "irq").address;
    machine.write(0x314, [irq & 0xff, irq >> 8]);
    for (const bank of [1, 2, 17]) machine.write(bank * 0x2000 + 0x100, [0x60], "ram");
    return { machine, file };
  },
  action: fc.oneof(
    joined(oneOf("sta", "stz", "inc", "lda", "bit"), oneOf("$12", "$0150", "$4000", "$a005")),
    joined(oneOf("lda #1 |", "lda #2 |", "lda #17 |"), oneOf("sta $00"), oneOf("", "| jsr $a100")),
    joined(oneOf("lda #2 | sta $00 |"), oneOf("stz", "lda"), oneOf("$a005 | lda #1 | sta $00")),
    oneOf("jsr rare", "jsr rarer", "jsr long", "sta $c200", "lda $c200", "sta $9f2c"),
    joined(
      oneOf("stz $9f20 |", "lda #4 | sta $9f20 |"),
      oneOf("lda #$10 | sta $9f22 |", "lda #$30 | sta $9f22 |"),
      oneOf("lda #4 | sta $9f25 |"),
      oneOf("stz $9f29 |", "lda #$40 | sta $9f29 |"),
      oneOf("stz $9f25 |"),
      oneOf("stz $9f23", "lda $9f23", "jsr fill"),
    ),
  ),
  edits: [
    ["cpu", 0x12],
    ["cpu", 0xa005],
    ["cpu", 0x9f23],
    ["ram", 0x4005],
    ["rom", 0x200],
    ["vram", 5],
  ],
  bytes: "$00 $12 $0150 $4000 $a005 1:$a005 2:$a005 17:$a005 ram:$4005 $c200 $9f2c"
    .split(" ")
    .concat(["vram:0", "vram:5", "vram:$11..$14", "$9ffe..$a008"]),
  code: ["rare", "rarer", "amid", "start", "$a100", "1:$a100", "2:$a100", "17:$a100"],
  untouched: { bytes: ["$13", "$0150", "2:$a005", "vram:7"], code: ["$0801", "2:$a100"] },
};

const VCS = {
  name: "a 2600",
  async boot(actions: string[]) {
    const { bytes, file } = program(
      "6502",
      0xf100,
      `start: ldx #$ff | txs
              ${actions.map((action) => `${action} | jsr wait`).join("\n")}
       end:   jsr wait | jmp end
       wait:  lda #2 | sta $00 | sta $02 | sta $02 | sta $02 | lda #0 | sta $00 | ldx #250
       line:  sta $02 | dex | bne line | rts
       long:  jsr wait | jsr wait | jsr wait | L0: jsr wait | jsr wait | jsr wait | rts
       idle:  jsr wait | jmp idle
       timer: lda #200 | sta $297
       poll:  lda $284
       again: bne poll | rts
       rare:  nop
       rarer: rts`,
    );
    // Each of its banks has the same program.
    const image = new Uint8Array(0x2000);
    for (const bank of [0, 0x1000]) {
      image.set(bytes, bank + 0x100);
      image.set([0x00, 0xf1, 0x00, 0xf1], bank + 0xffc);
    }
    return { machine: await bootVcs(image, { scheme: "F8SC", tv: "ntsc" }), file };
  },
  action: fc.oneof(
    joined(oneOf("sta", "inc", "lda"), oneOf("$90", "$0190", "$2490", "$09", "$49", "$0280")),
    joined(oneOf("sta", "lda"), oneOf("$f005", "$3005", "$f085", "$fe00")),
    oneOf("bit $1ff8", "bit $1ff9", "jsr rare", "jsr rarer", "jsr long", "jsr rare - $2000"),
    oneOf("jsr timer"),
  ),
  edits: [
    ["cpu", 0x190],
    ["cpu", 0xf085],
    ["ram", 0x10],
    ["rom", 0xe00],
    ["cartram", 5],
  ],
  bytes: "$90 $91 ram:$10 $09 $0280 $f005 $f085 cartram:5 cartram:6 $fe00".split(" "),
  code: ["rare", "rarer", "0:rare", "1:rare", "again", "start"],
  untouched: { bytes: ["$91", "$0a"], code: ["long", "0:wait"] },
};

/** Calls that last for frames, and returns that had no call. Each label that starts with L is a line. */
const STACK_TRICKS = `
  L1: jsr long
  L2: jsr outer
  L3: lda #>(L5 - 1) | pha | lda #<(L5 - 1) | pha
  L4: jmp long
  L5: ldx #$f0 | txs | lda #>(L9 - 1) | sta $1ff | lda #<(L9 - 1) | sta $1fe
  L6: jsr long
  L7: ldx #$ff | txs
  L8: ldx #$fd | txs | jmp long
  L9: nop
  L10: jmp end
  outer: jsr long
  L11: jsr long
  L12: rts`;

/** A keyframe comes after 25 milliseconds. */
async function start(subject, actions: string[], options = {}) {
  const { maxBytes, withLines, frameMilliseconds = 9 } = options;
  const { machine, file } = await subject.boot(actions);
  if (withLines) {
    file.lines = file.symbols
      .filter(({ name }) => name.startsWith("L"))
      .map(({ address }, line) => ({ address, size: 1, file: "a.s", line, kind: "assembly" }));
  }
  const clock = () => machine.frames * frameMilliseconds;
  const timeline = new Timeline(machine, { clock, maxBytes });
  const debug = new Debugger(timeline);
  debug.symbols.add(file);
  return debug;
}

/** What a user may do between runs. */
function doings({ edits }) {
  const frames = fc.integer({ min: 1, max: 9 });
  const doing = (name: string, arbitrary, act) =>
    arbitrary.map((value) =>
      Object.assign((debug) => act(debug, value), { toString: () => `${name} ${value}` }),
    );
  return fc.oneof(
    { weight: 4, arbitrary: doing("run", frames, (debug, n) => finish(debug.stepFrame(n))) },
    doing("step", fc.nat(300), (debug, count) => finish(debug.step(count))),
    doing("rewind", frames, (debug, count) => debug.backFrame(count)),
    doing("branch", frames, (debug, count) => {
      debug.backFrame(count);
      debug.setRegister("y", count);
    }),
    doing("edit", fc.tuple(oneOf(...edits), fc.nat(1)), (debug, [[space, address], value]) =>
      debug.machine.write(address, [value], space),
    ),
    doing("run with a breakpoint", frames, (debug, count) => {
      const remove = debug.breakpoints.addTemporary({ on: "execute", at: "$3210" });
      finish(debug.stepFrame(count));
      remove();
    }),
    doing("come back from", frames, (debug, count) => {
      const snapshot = debug.machine.snapshot();
      debug.setRegister("y", count);
      finish(debug.stepFrame(count));
      debug.machine.restore(snapshot);
    }),
    doing("do", oneOf("load", "check", "reset"), (debug, what) => {
      if (what === "load") debug.machine.restore({ ...debug.machine.snapshot() });
      else if (what === "check") finish(debug.checks.start());
      else for (const down of [true, false]) debug.send({ type: "button", name: "reset", down });
    }),
  );
}

describe.each([X16, VCS])("on $name", (subject) => {
  test("a search finds what an exhaustive one does, whatever made the history", async () => {
    const searches = searchesFor(subject);
    const firstKeyframe = (await start(subject, [])).timeline.range.bytes;
    await fc.assert(
      fc.asyncProperty(
        fc.array(subject.action, { minLength: 10, maxLength: 20 }),
        fc.array(doings(subject), { minLength: 4, maxLength: 10 }),
        fc.boolean(),
        oneOf(9, 9, 2),
        async (actions, history, isThinned, frameMilliseconds) => {
          const maxBytes = isThinned ? firstKeyframe * 1.05 + 25_000 : undefined;
          const debug = await start(subject, actions, { maxBytes, frameMilliseconds });
          for (const act of history) act(debug);
          finish(debug.stepFrame(8));
          for (const search of searches) expectSameAsExhaustive(debug, search);
        },
      ),
      { numRuns: RUNS, endOnFailure: true },
    );
  });

  test("so do steps back over and out of long calls", async () => {
    const debug = await start(subject, [STACK_TRICKS], { withLines: true });
    const backLine = (over) => (debug) => finish(debug.backLine(over));
    const moves = [(debug) => finish(debug.backOver()), backLine(true), backLine(false)];
    for (const line of [2, 11, 12, 3, 5, 7, 9]) {
      finish(debug.runTo(`L${line}`));
      if (line > 10) expectSameAsExhaustive(debug, (debug) => finish(debug.backOut()));
      for (const move of moves) expectSameAsExhaustive(debug, move);
    }
  });

  test("a search replays only the stretches that touched what it looks for", async () => {
    const debug = await start(subject, ["jsr rare | sta $4092 | jsr idle"]);
    finish(debug.runTo("idle"));
    finish(debug.stepFrame(200));
    for (const search of searchesFor(subject.untouched))
      expect(framesReplayedBy(debug, search)).toBeLessThan(8);
    const early = [
      who("$4092"),
      reverse({ on: "execute", at: "rare" }),
      (it) => finish(it.backOut()),
    ];
    for (const search of early) expect(framesReplayedBy(debug, search)).toBeLessThan(60);
  });

  test("thinned history still knows of every write", async () => {
    const addresses = Array.from({ length: 40 }, (_, i) => hex(0x90 + i));
    const maxBytes = (await start(subject, [])).timeline.range.bytes + 30_000;
    const actions = addresses.map((address) => `sta ${address}`);
    const debug = await start(subject, actions, { maxBytes, frameMilliseconds: 25 });
    finish(debug.stepFrame(60));
    const { timeline } = debug;
    const ends = addresses.map((_, frame) => timeline.cycleOfFrame(frame));
    expect(ends.filter((end) => timeline.keyframeBefore(end) !== end).length).toBeGreaterThan(20);
    expect(addresses.filter((address) => !who(address)(debug))).toEqual([]);
  });

  test("an edit at the very end of a stretch is found", async () => {
    const debug = await start(subject, ["jsr idle"], { frameMilliseconds: 25 });
    finish(debug.stepFrame(5));
    const { cycles } = debug.machine;
    expect(debug.timeline.keyframeBefore(cycles)).toBe(cycles);
    debug.machine.write(0x90, [7]);
    finish(debug.stepFrame(5));
    expect(who("$90")(debug)).toEqual({ cycle: cycles, address: 0x90, value: 7 });
  });

  test("an abandoned search leaves the picture, the state and the sound to come", async () => {
    const boot = () => start(subject, ["jsr idle"], { frameMilliseconds: 2 });
    const [debug, untouched] = [await boot(), await boot()];
    for (const each of [debug, untouched]) finish(each.stepFrame(60));
    const unseen = vi.spyOn(debug.timeline, "replayUnseen");
    debug.breakpoints.add({ on: "stp" });
    const search = debug.reverse();
    while (unseen.mock.calls.length < 2) expect(search.next().value).toBe("search");
    search.return(undefined);
    const [left, expected] = [debug, untouched].map((each) => {
      const { machine } = each;
      const before = [stateOf(machine), pictureOf(machine)];
      machine.takeAudio();
      each.runFrame();
      return JSON.stringify([before, pictureOf(machine), [...machine.takeAudio()]]);
    });
    expect(left === expected).toBe(true);
  });
});

test("an edit of a cartridge's RAM is found before anything has run since a keyframe", async () => {
  const cartridge = cartridgeOfImage(new Uint8Array(0x4000));
  const { bytes } = program("65c02", 0x800, "lda #32 | sta $01 | end: bra end");
  const machine = await bareX16(bytes, 0x800, { cartridge });
  const debug = new Debugger(new Timeline(machine, { clock: () => machine.frames * 25 }));
  finish(debug.stepFrame(5));
  machine.write(0xc200, [7]);
  expect(who("$c200")(debug)).toEqual({ cycle: machine.cycles, address: 0xc200, value: 7 });
});

test("a step back by lines meets a stack pointer that was lowered in a long sleep", async () => {
  const source = `
    L1: jsr callee
    L2: jmp end
    callee: jsr long
    L3: sei | stz $9f26 | ldx #$ff | txs
    L4: wai
    L5: rts`;
  const debug = await start(X16, [source], { withLines: true, frameMilliseconds: 25 });
  const { machine } = debug;
  finish(debug.runTo("L4"));
  finish(debug.stepFrame(6));
  expect(machine.cpu.halt).toBe(Halt.Waiting);
  debug.setRegister("sp", 0xfd);
  finish(debug.stepFrame(6));
  machine.write(0x9f26, [1]);
  finish(debug.runTo("L2"));
  expectSameAsExhaustive(debug, (debug) => finish(debug.backLine(true)));
});

test("a seek does not go on from an unseen replay", async () => {
  const debug = await debugGame("bigdig");
  const { machine, timeline } = debug;
  finish(debug.stepFrame(10));
  const [state, picture] = [stateOf(machine), pictureOf(machine)];
  timeline.moveTo(0);
  timeline.replayUnseen(Infinity);
  timeline.seekFrame(10);
  expect(stateOf(machine)).toEqual(state);
  expect(pictureOf(machine) === picture).toBe(true);
});

// The host loads Solitaire's code and its tiles.
test.each([
  ["solitaire", ["start", "vram:$4000"]],
  ["bigdig", ["$80"]],
] as const)("so it is for each part of %s's memory", async (game, examples) => {
  const debug = await debugGame(game);
  finish(debug.stepFrame(40));
  const places = debug.machine.description.spaces.map(({ name, size }) =>
    fc.nat(Math.min(size, 0x10000) - 1).map((address) => `${name}:${hex(address)}`),
  );
  fc.assert(
    fc.property(fc.oneof(...places), (at) => expectSameAsExhaustive(debug, who(at))),
    { numRuns: 2 * RUNS, endOnFailure: true, examples: examples.map((at) => [at]) },
  );
});
