/**
 * Every flag of x16emu, which build scripts rely on, and what becomes of it here.
 *
 * Source: the flags that main.c of x16emu r49 parses (X16Community/x16-emulator).
 */

import { splitPrgArgument } from "../../web/emulator/files/manifest.ts";
import { ECHO_MODES } from "../../web/emulator/x16/setup.ts";

export const COMMANDS = [
  "serve",
  "run",
  "bench",
  "debug",
  "testbench",
  "pack",
  "dap",
  "help",
] as const;
export type CommandName = (typeof COMMANDS)[number];

export interface Flag {
  /** What follows the flag: a word that must, or one that may if it has this form. */
  takes?: "required" | RegExp;
  /** beam65's own words for it. Without them, it is accepted and changes nothing. */
  means?(value: string | undefined, command: CommandName): string[];
  /** What it asks for and does not get, which the user is told. The run goes on. */
  unmet?(value: string | undefined, command: CommandName): string | undefined;
  /** Why it is refused. */
  refusal?: string;
  /** Earlier flags that this one takes back. */
  overrides?: string[];
}

const REQUIRED = "required";
const HEX = /^(?:\$|0x)?[\da-f]{1,6}$/i;
const ECHO_MODE = new RegExp(`^(?:${ECHO_MODES.join("|")})$`);

const NO_65C816 = "beam65 does not have the 65C816 CPU";
const NO_MIDI = "beam65 does not have the MIDI card";

// prettier-ignore
export const X16EMU_FLAGS: Readonly<Record<string, Flag>> = {
  // Done. x16emu-command-line.ts has what follows from several flags together.
  "-prg":               { takes: REQUIRED, means: program },
  "-bas":               withValue("--bas"),
  "-run":               {},
  "-test":              withValue("--test"),
  "-rom":               withValue("--rom"),
  "-cart":              withValue("--cart"),
  "-cartbin":           withValue("--cartbin"),
  "-sdcard":            withValue("--sdcard"),
  "-fsroot":            withValue("--fsroot"),
  "-startin":           withValue("--startin"),
  "-hostfsdev":         withValue("--hostfsdev"),
  "-nohostfs":          plain("--nohostfs"),
  "-nohostieee":        plain("--nohostfs"),
  "-nvram":             withValue("--nvram"),
  "-rtc":               plain("--rtc"),
  "-ram":               withValue("--ram"),
  "-zeroram":           plain("--zeroram"),
  "-mhz":               withValue("--mhz"),
  "-keymap":            withValue("--keymap"),
  "-joy1":              plain("--joy=1"),
  "-joy2":              plain("--joy=2"),
  "-joy3":              plain("--joy=3"),
  "-joy4":              plain("--joy=4"),
  "-longpwron":         plain("--longpwron"),
  "-echo":              { takes: ECHO_MODE, means: (mode = "cooked") => [`--echo=${mode}`] },
  "-wav":               recording("--wav", ["wait", "auto"]),
  "-gif":               recording("--gif", ["wait"]),
  "-dump":              withValue("--dump"),
  "-wuninit":           plain("--wuninit"),
  "-debug":             { takes: HEX, means: debugging, unmet: unusedBreakpoint },
  "-warp":              { means: (_, command) => inApp(command, "--warp") },
  "-scale":             { takes: REQUIRED, means: (n, command) => inApp(command, `--scale=${n}`) },
  "-testbench":         {},
  "-version":           plain("--version"),
  "-help":              plain("--help"),

  // Always so.
  "-c02":               { overrides: ["-c816", "-gs"] },
  "-randram":           {},
  "-via2":              {},
  "-midline-effects":   {},
  "-enable-ym2151-irq": {},
  "-rockwell":          {},

  // These only tune x16emu's window, speaker and keys.
  "-quality":           { takes: REQUIRED },
  "-opacity":           { takes: REQUIRED },
  "-widescreen":        {},
  "-fullscreen":        {},
  "-sound":             { takes: REQUIRED },
  "-abufs":             { takes: REQUIRED },
  "-capture":           {},
  "-nokeyboardcapture": {},
  "-noemucmdkeys":      {},
  "-pastewarp":         {},

  // These ask for a report that beam65 does not make.
  "-log":               { takes: REQUIRED, unmet: () => "nothing is logged; the debugger's Events panel shows the writes to VERA" },
  "-trace":             { takes: HEX, unmet: () => "no trace is printed; the debugger keeps one" },
  "-memorystats":       { takes: REQUIRED, unmet: (file) => `${file} is not written; the debugger has a profiler` },

  // These would change the result.
  "-c816":              { refusal: NO_65C816 },
  "-gs":                { refusal: NO_65C816 },
  "-midicard":          { takes: HEX, refusal: NO_MIDI },
  "-sf2":               { takes: REQUIRED, refusal: NO_MIDI },
  "-midi-in":           { refusal: NO_MIDI },
  "-serial":            { refusal: "beam65 does not have a drive on the serial bus's wires; without this flag, the KERNAL's calls reach the same files" },

  // Box16's, which Prog8's launcher gives its second emulator. Symbols beside a program are found unasked.
  "-sym":               { takes: REQUIRED, means: (file, command) => (["debug", "run"].includes(command) ? [`--symbols=${file}`] : []) },
};

function plain(option: string): Flag {
  return { means: () => [option] };
}

function withValue(option: string): Flag {
  return { takes: REQUIRED, means: (value) => [`${option}=${value}`] };
}

/** `FILE`, or `FILE,START` for a recording that does not start at once. */
function recording(option: string, starts: string[]): Flag {
  const pattern = new RegExp(`^(.*?)(?:,(${starts.join("|")}))?$`, "s");
  function means(value: string | undefined): string[] {
    const [, file, start = "now"] = pattern.exec(value!)!;
    return [`${option}=${file}`, `${option}-start=${start}`];
  }
  return { takes: REQUIRED, means };
}

/** With no window, such an option has nothing to act on. */
function inApp(command: CommandName, ...options: string[]): string[] {
  return command === "serve" ? options : [];
}

function program(value: string | undefined): string[] {
  const { file, address } = splitPrgArgument(value!);
  return address === undefined ? [file] : [file, `--address=${address.toString(16)}`];
}

/** x16emu's debugger stands by while the program runs, until a breakpoint or STP calls it up. */
function debugging(address: string | undefined, command: CommandName): string[] {
  if (address === undefined) return inApp(command, "--debug", "--no-stop");
  return hasDebugger(command) ? [`--break=${address}`] : [];
}

function unusedBreakpoint(address: string | undefined, command: CommandName): string | undefined {
  if (address === undefined || hasDebugger(command)) return undefined;
  return `nothing stops at ${address}, as "beam65 ${command}" has no debugger`;
}

function hasDebugger(command: CommandName): boolean {
  return command === "serve" || command === "debug";
}
