/** An X16 at BASIC's prompt, on either ROM, for tests that type at it. */

import { bootX16 } from "../../../support/machines.ts";
import { Caller } from "../caller.ts";
import { USER_BANKS, USER_RAM } from "../outcome.ts";

const CURSOR_OFF = 0x37b;
const KEY_COUNT = 0x80a;
const CLEAR = "\\X93";
const FRAME_LIMIT = 1200;

export class Prompt extends Caller {
  /** All that has gone through CHROUT, with a line feed for each RETURN. */
  printed = "";

  constructor(machine) {
    super(machine);
    machine.board.onOutput = (text) => (this.printed += text.replaceAll("\r", "\n"));
  }

  /** Types each line once BASIC is waiting for it. Gives what they printed. */
  enter(lines: string, frameLimit = FRAME_LIMIT) {
    const before = this.printed.length;
    for (const line of lines.split("\n")) {
      // A paste would load a long line, where these tests want the editor to meet it.
      this.machine.board.typist.typeText(`${line}\n`);
      this.waitForInput(frameLimit);
    }
    return this.printed.slice(before);
  }

  /** Runs until the cursor shows with no key left to read, as at the prompt or in an INPUT. */
  waitForInput(frameLimit = FRAME_LIMIT) {
    const { machine } = this;
    for (let frame = 0; frame < frameLimit && !machine.crashed; frame++) {
      machine.runFrame();
      const hasKeys = !machine.board.typist.idle || this.read(KEY_COUNT, 1, "ram")[0] > 0;
      if (!hasKeys && this.peek(CURSOR_OFF) === 0) return;
    }
    throw new Error(`BASIC did not come back for input. It printed:\n${this.printed.slice(-600)}`);
  }
}

const booted = new Map();

/** The prompt, with a clear screen and no program, and with its free memory zeroed. */
export async function freshPrompt(rom?: Uint8Array): Promise<Prompt> {
  if (!booted.has(rom)) booted.set(rom, await boot(rom));
  const { x16, snapshot } = booted.get(rom);
  x16.machine.restore(snapshot);
  x16.printed = "";
  return x16;
}

/** The same on a machine that no other test shares, for one that gives it a timeline or a debugger. */
export async function ownPrompt(rom?: Uint8Array): Promise<Prompt> {
  return (await boot(rom)).x16;
}

async function boot(rom?: Uint8Array) {
  const x16 = new Prompt(await bootX16({ rom, echo: "raw", clock: Date.UTC(2024, 1, 29, 12) }));
  while (!x16.printed.includes("READY.")) x16.waitForInput();
  x16.enter(CLEAR);
  for (const [start, length] of [...USER_RAM, [0x803, 0x20]])
    x16.write(start, new Uint8Array(length));
  x16.write(USER_BANKS[0], new Uint8Array(USER_BANKS[1]), "ram");
  return { x16, snapshot: x16.machine.snapshot() };
}

/** A line to type that ends BASIC's memory at this address, through the KERNAL's MEMTOP. */
export function lowerMemoryTop(address: number) {
  return `POKE 780,64:POKE 781,${address & 0xff}:POKE 782,${address >> 8}:POKE 783,0:SYS $FF99:CLR`;
}
