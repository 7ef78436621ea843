import { describe, expect, it } from "vitest";
import { readControllerOptions } from "../../../../web/emulator/vcs/controller-options.ts";
import { bootVcs } from "../../../support/machines.ts";
import {
  bit,
  callEeprom,
  copy,
  DUMP,
  game,
  ifMinus,
  ifNotZero,
  ifPlus,
  ifZero,
  inc,
  MULTIPLEX,
  speak,
  stepCounter,
  timePaddle,
} from "../../../support/vcs-controllers.ts";
import { JAM, lda, R, set, sta } from "../../../support/vcs.ts";

async function detected(image: Uint8Array, setup = {}) {
  return (await bootVcs(image, setup)).board.wiring.controllers.join(" ");
}

const STICKS = [...copy(R.SWCHA, 0x84), ...copy(R.INPT4, 0x85), ...copy(R.INPT5, 0x86)];
const note = (flag: number) => set(flag, 1);
const ifSet = (flag: number, body: number[]) => [0xa5, flag, ...ifNotZero(body)];
const ifLow = (input: number) => [...bit(input), ...ifPlus([0xea, ...inc(0x88)])];
const ifHigh = (input: number) => [...bit(input), ...ifMinus([0xea, ...inc(0x89)])];
const padProbe = [...bit(R.INPT0), ...ifMinus([...bit(R.INPT1), ...ifMinus(note(0x87))])];
const quadProbe = [...bit(R.INPT0), ...ifPlus([...bit(R.INPT1), ...ifMinus(note(0x87))])];
const text = (word: string, shift = 0) => [...word].map((letter) => letter.charCodeAt(0) + shift);

describe("what a program gives away", () => {
  it.each([
    ["a second button", { first: [...STICKS, ...ifLow(R.INPT1)] }, "genesis joystick"],
    ["one for the right port", { first: [...STICKS, ...ifLow(R.INPT3)] }, "joystick genesis"],
    [
      "one that a probe unlocks",
      { once: padProbe, first: ifSet(0x87, ifLow(R.INPT1)) },
      "genesis joystick",
    ],
    [
      "two that it unlocks",
      { once: padProbe, first: ifSet(0x87, [...ifLow(R.INPT0), ...ifLow(R.INPT1)]) },
      "joy2b joystick",
    ],
    [
      "two with no probe",
      { first: [...STICKS, ...ifHigh(R.INPT0), ...ifHigh(R.INPT1)] },
      "boostergrip joystick",
    ],
    [
      "one that it rotates into a byte",
      { first: [...STICKS, 0xa5, R.INPT1, 0x2a, 0x26, 0x80] },
      "genesis joystick",
    ],
    [
      "one beside data that looks like a test of the other",
      { first: [...STICKS, ...ifLow(R.INPT1)], data: ifHigh(R.INPT0) },
      "genesis joystick",
    ],
    [
      "one for each player, tested by the same code",
      { first: [0xa5, R.INPT1, 0xea, ...ifPlus(inc(0x80)), ...ifLow(R.INPT3)] },
      "genesis genesis",
    ],
    [
      "a keypad whose scan stops at the first key",
      {
        once: set(R.SWACNT, 0xf0),
        first: [...bit(R.INPT0), ...ifMinus([...bit(R.INPT1), ...ifMinus(bit(R.INPT4))])],
      },
      "keypad joystick",
    ],
    [
      "a QuadTari in the port that X chooses",
      {
        once: [0xa2, 0, 0xb5, R.INPT0, ...ifPlus([0xb5, R.INPT1, ...ifMinus(note(0x87))])],
        first: MULTIPLEX,
      },
      "quadtari joystick",
    ],
    ["an EEPROM at power-on", { once: callEeprom(1) }, "joystick savekey"],
    ["one on the left", { once: callEeprom(0) }, "savekey joystick"],
    ["one at the end of a game", { first: STICKS, data: callEeprom(1) }, "joystick savekey"],
    ["speech", { once: speak(0x55) }, "joystick atarivox"],
    [
      "a QuadTari that it then uses",
      { once: quadProbe, first: [...STICKS, ...ifSet(0x87, MULTIPLEX)] },
      "quadtari joystick",
    ],
    ["one that it uses anyway", { once: quadProbe, first: MULTIPLEX }, "quadtari joystick"],
    ["the word QUADR", { data: text("QUADR") }, "joystick quadtari"],
    ["QUADTARI in its own letters", { data: text("QUADTARI", -54) }, "quadtari quadtari"],
    ["a table for a ball", { data: [5, 7, 4, 6, 13, 15, 12, 14] }, "atarimouse joystick"],
    ["paddles behind a title", { data: timePaddle(R.INPT2, 0x80) }, "joystick paddles"],
  ])("%s", async (_, program, expected) => {
    expect(await detected(game(program))).toBe(expected);
  });

  it("an EEPROM's address, however the pins are driven", async () => {
    // With each direction loaded through Y and a transfer, the code does not show it.
    const disguised = (control: number) => {
      const code = callEeprom(1, control);
      const isLoad = (i: number) => code[i] === 0xa9 && code[i + 3] === (R.SWACNT & 0xff);
      return code.flatMap((byte, i) =>
        isLoad(i) ? [0xa0] : isLoad(i - 1) ? [byte, 0x98] : [byte],
      );
    };
    expect(await detected(game({ once: disguised(0xa1) }))).toBe("joystick savekey");
    expect(await detected(game({ once: disguised(0xd0) }))).toBe("joystick joystick");
  });

  it.each(["trackball", "amigamouse", "atarimouse"])("counting the steps of a %s", async (kind) => {
    expect(await detected(stepCounter(kind, 0))).toBe(`${kind} joystick`);
    expect(await detected(stepCounter(kind, 1))).toBe(`joystick ${kind}`);
  });

  it("counting those of a wheel", async () => {
    // The table gives each code's successor, clockwise.
    const turn = [0xa4, 0x81, ...lda(R.SWCHA), 0x29, 3, 0x85, 0x81, 0xc4, 0x81];
    const count = [0xc6, 0x80, 0xd9, 0x00, 0xfe, ...ifZero([...inc(0x80), ...inc(0x80)])];
    const wheel = game({ first: [...turn, ...ifNotZero(count)], data: [2, 0, 3, 1] });
    expect(await detected(wheel)).toBe("joystick driving");
  });

  it("counting those of a wheel with no table", async () => {
    // One of the new pins differs from the other's old level if it has turned one way.
    const way = [0xaa, 0x0a, 0x45, 0x81, 0x86, 0x81, 0x29, 0x20];
    const count = [...way, ...ifZero([...inc(0x80), ...inc(0x80)]), 0xc6, 0x80];
    const first = [...lda(R.SWCHA), 0x29, 0x30, 0xc5, 0x81, ...ifNotZero(count)];
    expect(await detected(game({ first }))).toBe("driving joystick");
  });

  it.each([1, 2, 3, 4])("paddle %i, which it reads through an index", async (paddle) => {
    const each = [0x8a, 0xa2, paddle - 1, 0xb4, R.INPT0, ...ifPlus([0x85, 0x80]), 0xaa];
    const { wiring } = (await bootVcs(game({ first: DUMP, each }))).board;
    expect(wiring.playerPaddles[0]).toBe(paddle);
  });
});

describe("a joystick game keeps its joysticks", () => {
  const walk = [
    0x2c,
    0x80,
    0x02,
    ...ifPlus(inc(0x80)),
    ...lda(R.SWCHA),
    0x29,
    0x20,
    ...ifZero(inc(0x81)),
  ];

  it.each([
    ["reads them with the pot pins grounded and without", { first: MULTIPLEX }],
    [
      "would not switch a QuadTari's sockets",
      { once: quadProbe, first: ifSet(0x87, ifLow(R.INPT1)), data: text("QUADL") },
    ],
    ["polls them on every line", { each: walk }],
    ["has what looks like a Gray code", { first: walk, data: [1, 3, 0, 2] }],
    ["loads $09 where it meant #$09", { first: [...STICKS, 0xa5, 0x09, 0x85, R.COLUBK] }],
    [
      "loads $09 in its kernel to pass the time",
      { first: [...DUMP, ...STICKS], each: [0xa4, 0x09] },
    ],
    ["would crash with a pad", { first: [...STICKS, ...bit(R.INPT3), ...ifMinus([JAM])] }],
    ["writes GRP0,X in its kernel", { first: DUMP, each: [0xa0, 0, 0x96, R.GRP0] }],
    ["sets the port's directions", { once: [0xa9, 0, ...sta(R.SWACNT), ...sta(R.SWCHA)] }],
    [
      "looks for paddles that it can do without",
      { first: [...STICKS, ...ifHigh(R.INPT1)], data: timePaddle(R.INPT0, 0x80) },
    ],
  ])("if it %s", async (_, program) => {
    expect(await detected(game(program))).toBe("joystick joystick");
  });
});

it.each([
  ["Reactor - Atari Trak-Ball Hack.bin", "trackball joystick"],
  ["Millipede (Atari Mouse).bin", "atarimouse joystick"],
  ["centipede_amiga_mouse.a26", "amigamouse joystick"],
  ["H.E.R.O. (Genesis).bin", "genesis joystick"],
  ["Game (Booster Grip) (SaveKey).bin", "boostergrip savekey"],
  ["Kaboom (Paddle).bin", "paddles joystick"],
  ["Starmaster(2button).bin", "genesis joystick"],
  ["Mouse Trap.bin", "joystick joystick"],
  ["Genesis of the Paddle.bin", "joystick joystick"],
])("the name %s means %s", async (name, expected) => {
  expect(await detected(game({}), { name })).toBe(expected);
});

describe("options", () => {
  it.each([
    [{ left: "TRAKBALL" }, "trackball savekey"],
    [{ right: "JOY_2B+" }, "genesis joy2b"],
    [{ left: "auto", right: "Keyboard" }, "genesis keypad"],
    [{ right: "QuadTari:Joystick+AtariVox" }, "genesis quadtari:joystick+atarivox"],
    [{ left: "quadtari:joystick,joystick" }, "quadtari savekey"],
    [{ paddle: 4 }, "genesis paddles"],
  ])("%j leave the rest to be detected", async (options, expected) => {
    const image = game({ once: callEeprom(1), first: [...STICKS, ...ifLow(R.INPT1)] });
    expect(await detected(image, readControllerOptions(options))).toBe(expected);
  });

  it("plug in a SaveKey for a file that holds one", () => {
    expect(readControllerOptions({ savekey: "a" }).right).toBe("savekey");
    expect(readControllerOptions({ savekey: "a", left: "atarivox" }).right).toBeUndefined();
  });

  it.each([
    [{ left: "constructor" }, '--left: beam65 has no controller "constructor"'],
    [{ right: "quadtari:keypad+joystick" }, 'a QuadTari cannot hold "keypad"'],
    [{ right: "quadtari:savekey" }, "a QuadTari has two sockets"],
    [{ paddle: 0 }, "there is no paddle 0"],
    [{ paddle: 5 }, "there is no paddle 5"],
    [{ paddle: 2, left: "genesis" }, "--paddle 2 is in the left port, which holds genesis"],
    [{ paddle: "2" }, 'there is no paddle "2"'],
  ])("%j are refused", (options, message) => {
    expect(() => readControllerOptions(options)).toThrow(message);
  });
});
