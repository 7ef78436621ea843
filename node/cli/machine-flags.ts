/** How the command line spells the options that say what machine to build. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { RAM_WINDOW } from "../../abi/x16.ts";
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

/** Returns the place as the debugger spells it. Digits before the last four are a bank, as in x16emu. */
export function hexPlace(text: string): string {
  const [, before, after, digits] =
    /^(?:([\da-f]{1,2}):)?(?:\$|0x)?([\da-f]{1,2}(?=[\da-f]{4}))?([\da-f]{1,4})$/i.exec(text) ?? [];
  if (!digits || (before && after))
    throw new InvalidArgumentError(
      "It must be an address in hex, such as 80D, or with a bank, 1:A000.",
    );
  const bank = before ?? after;
  const isBanked =
    bank !== undefined && (before !== undefined || parseInt(digits, 16) >= RAM_WINDOW);
  return `${isBanked ? `${parseInt(bank, 16)}:` : ""}$${digits.toUpperCase()}`;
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
    .option("--cartbin <file>", "a raw image, to plug in as a cartridge of RAM")
    .option("--sdcard <file>", "a FAT32 image, plain or gzipped, to use as drive 8")
    .option("--fsroot <folder>", "the folder to use as drive 8 (default: the program's own)")
    .option("--startin <folder>", "the folder within that one in which the drive starts")
    .option("--hostfsdev <n>", "the folder's device number, up to 31 (default: 8)", wholeNumber)
    .option("--nohostfs", "use no folder as a drive")
    .option("--nvram <file>", "the file that keeps the NVRAM from one run to the next")
    .option("--rtc", "set the clock to the local time, as the app always does")
    .option(
      "--joy <port>",
      "plug a pad into this port, 1 to 4; may repeat",
      (port, earlier: number[] = []) => [...earlier, wholeNumber(port)],
    )
    .option("--longpwron", "hold the power button at power-on")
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
    .option("--test <n>", "enter BASIC's TEST command with this number", wholeNumber)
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
