import { packageAssets } from "../../../../node/common/assets.ts";
import { Debugger, finish, openSymbols } from "../../../../web/debugger/index.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { bootX16 } from "../../../support/machines.ts";
import { run } from "../support.ts";

export const GAME = `10 T=0

20 FOR I=1 TO 5 STEP 2
30 GOSUB 100:U=T
40 NEXT
50 END
100 FOR J=2 TO 1 STEP -.5:GOSUB 200:NEXT
110 RETURN
200 T=T+I
210 RETURN
`;

/** A debugger at power-on. `setup` may be a listing. */
export async function debugBasic(rom, setup) {
  const machine = await bootX16({ rom, ...(typeof setup === "string" ? { basic: setup } : setup) });
  const debug = new Debugger(new Timeline(machine, { clock: () => machine.frames * 2 }));
  debug.symbols.use((await openSymbols(machine, packageAssets)).files);
  debug.interpreter.nameProgram("games/game.bas");
  debug.frameLimit = 400;
  finish(debug.step());
  return debug;
}

export async function atEntry(rom, setup) {
  const debug = await debugBasic(rom, setup);
  run(debug, "entry");
  return debug;
}

export const lineOf = (debug) => debug.inspect.programPlace()?.line.number;

/** The line after each of `count` commands. */
export function linesAfter(debug, command, count) {
  return Array.from({ length: count }, () => run(debug, command).data.line?.number);
}

/** Types lines at the prompt, and gives BASIC the time to take them. */
export function enter(debug, text) {
  debug.send({ type: "text", text: `${text}\n` });
  while (!debug.machine.board.typist.idle) {
    const pause = finish(debug.stepFrame());
    if (pause.reason !== "done") return pause;
  }
  return finish(debug.stepFrame(5));
}
