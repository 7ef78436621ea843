/** The command language that the app's console and `beam65 debug` share. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { quote } from "../format.ts";
import type { Task } from "../task.ts";
import { FORMATS } from "../values/formats.ts";
import { ASKING } from "./asking.ts";
import { BREAKING } from "./breaking.ts";
import { CHANGING } from "./changing.ts";
import { CHECKING } from "./checking.ts";
import { type Command, firstWord, type Reply } from "./command.ts";
import { LOOKING } from "./looking.ts";
import { BACKWARD, FORWARD } from "./motion.ts";
import { table } from "./text.ts";
import { VARIABLES } from "./variables.ts";

const GROUPS: Record<string, Command[]> = {
  Forwards: FORWARD,
  Backwards: BACKWARD,
  Breakpoints: BREAKING,
  Looking: LOOKING,
  Variables: VARIABLES,
  "The past": [...ASKING, ...CHECKING],
  Changing: CHANGING,
  Help: [{ names: ["help", "?"], usage: "[COMMAND|expressions]", summary: "Explains", run: help }],
};

const COMMANDS = Object.values(GROUPS).flat();

const SYNTAX = table([
  ["Numbers", "42  $2A  0x2A  %101010  'A'"],
  ["Registers", "a x y sp p pc, and the flags p.c p.z p.i p.d p.v p.n"],
  ["Names", "symbols (deal::next), and chip registers (WSYNC, VERA_DATA0)"],
  [
    "In C",
    "balls[i].x, ball->speed, *p, &total, (char *)buffer; ::x is the global, and @x the register",
  ],
  ["Readings", "cycle frame scanline linecycle bank; in a breakpoint, address value hits"],
  ["Memory", "[score] is a byte and {score} a word"],
  ["Operators", "! ~ - <low >high,  * / %,  + -,  << >>,  &,  ^,  |,  == != < <= > >=,  &&,  ||"],
  ["FORMAT", FORMATS.join(" ")],
  ["PLACE", "an address, BANK:ADDRESS (3:$A000) or SPACE:ADDRESS (vram:$1B000)"],
  ["RANGE", "a variable, a place, or PLACE..LAST"],
  ["CODE", "a range, FILE:LINE (score.s:52), or a BASIC line (20, or line 20)"],
  ["TEXT", "in a logpoint, ${EXPR} gives decimal and ${EXPR:x} hex"],
]);

function commandCalled(name: string): Command {
  const command = COMMANDS.find(({ names }) => names.includes(name.toLowerCase()));
  if (!command) throw new InputError(`there is no command ${quote(name)}; try help`);
  return command;
}

function synopsis({ names, usage }: Command): string {
  return `${names.join(", ")} ${usage}`.trim();
}

function help(_debug: Debugger, topic: string): Reply {
  const reply = (text: string): Reply => ({ text, data: { help: text } });
  if (topic === "expressions") return reply(SYNTAX);
  if (topic) return reply(`${synopsis(commandCalled(topic))}\n${commandCalled(topic).summary}`);
  const row = (command: Command): string[] => [`  ${command.names.join(", ")}`, command.summary];
  const rows = Object.entries(GROUPS).flatMap(([title, group]) => [[title], ...group.map(row)]);
  return reply(
    `${table(rows)}\n"help COMMAND" gives its arguments, and "help expressions" their syntax.`,
  );
}

export class DebugConsole {
  /** For completion. */
  static readonly commandNames: readonly string[] = COMMANDS.map(({ names }) => names[0]);

  /** @internal Whether a word is a command's name, or one of its short forms. */
  static isCommand(word: string): boolean {
    return COMMANDS.some(({ names }) => names.includes(word.toLowerCase()));
  }

  constructor(private readonly debug: Debugger) {}

  /** Runs one line. A mistake gives a reply too, with `data.error`. Logpoints' lines come first. */
  *execute(line: string): Task<Reply> {
    const [name, args] = firstWord(line);
    try {
      const command = commandCalled(name);
      const result = command.run(this.debug, args);
      const { text, data } = "text" in result ? result : yield* result;
      const log = this.debug.breakpoints.takeMessages();
      return {
        text: [...log, text].join("\n"),
        data: { command: command.names[0], ...data, ...(log.length > 0 && { log }) },
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { text: `${name}: ${error.message}`, data: { command: name, error: error.message } };
    }
  }
}
