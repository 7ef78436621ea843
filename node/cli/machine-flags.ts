/** How the command line spells the options that say what machine to build. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { CONTROLLER_KINDS } from "../../web/emulator/vcs/controls.ts";
import { TV_STANDARDS } from "../../web/emulator/vcs/standards.ts";
import { ECHO_MODES } from "../../web/emulator/x16/setup.ts";

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function hexAddress(text: string): number {
  const digits = /^(?:\$|0x)?([\da-f]{1,4})$/i.exec(text)?.[1];
  if (!digits) throw new InvalidArgumentError("An address is up to four hex digits.");
  return parseInt(digits, 16);
}

export function addSymbolsOption(command: Command): Command {
  return command.option(
    "--symbols <file>",
    "a symbol file that is not beside the program; may repeat",
    (file, earlier: string[] = []) => [...earlier, file],
  );
}

export function addMachineOptions(command: Command): Command {
  return command
    .argument("[program]", "a file or folder, or solitaire or bigdig")
    .option("--start <path>", "the program to start, in a ZIP or folder that has several")
    .option("--seed <n>", "chooses what RAM holds at power-on", wholeNumber)
    .optionsGroup("Commander X16:")
    .option("--rom <file>", "a system ROM to use in place of the built-in firmware")
    .option("--bas <file>", "a BASIC listing, or other text to enter at the prompt")
    .option("--cart <file>", "a .crt cartridge to plug in")
    .option("--sdcard <file>", "a FAT32 image, plain or gzipped, to use as drive 8")
    .option("--fsroot <folder>", "the folder to use as drive 8 (default: the program's own)")
    .option("--ram <kb>", "banked RAM, up to 2048 (default: 512)", wholeNumber)
    .option("--zeroram", "start with RAM cleared instead of holding noise")
    .option("--mhz <n>", "the CPU's clock (default: 8)", wholeNumber)
    .option("--keymap <name>", "one of the official ROM's keyboard layouts")
    .addOption(
      new Option("--echo [mode]", "copy what the KERNAL prints to standard output")
        .choices(ECHO_MODES)
        .preset("cooked"),
    )
    .option("--address <hex>", "load the PRG here and start it with SYS", hexAddress)
    .option("--no-run", "load the program without starting it")
    .optionsGroup("Atari 2600:")
    .option("--scheme <name>", "the mapper, by Stella's names (default: detected)")
    .option("--tv <standard>", `the TV standard: ${TV_STANDARDS.join(", ")} (default: detected)`)
    .option(
      "--left <kind>",
      `what is in the left port: ${CONTROLLER_KINDS.join(", ")} or, say, quadtari:joystick+savekey (default: detected)`,
    )
    .option("--right <kind>", "what is in the right port (default: detected)")
    .option("--paddle <n>", "the first player's paddle, 1 to 4 (default: detected)", wholeNumber)
    .option(
      "--savekey <file>",
      "the SaveKey's memory, which may be Stella's (default: beside the cartridge)",
    )
    .optionsGroup("Options:");
}
