/** The `beam65` command: its subcommands, and how each way of failing ends. */

import { Command, CommanderError } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { InputError } from "../../web/emulator/errors.ts";
import { BAD_INPUT, complain } from "../common/standard-streams.ts";
import { dapCommand } from "./dap.ts";
import { addDebugOptions, debugCommand, type DebugOptions } from "./debug.ts";
import { addMachineOptions } from "./machine-flags.ts";
import { addPackOptions, packCommand, type PackOptions, withPackAsPath } from "./pack/index.ts";
import { addRecordingOptions } from "./recording/index.ts";
import { addRunOptions, runCommand, type RunOptions } from "./run.ts";
import { addServeOptions, serveCommand, type ServeOptions } from "./serve.ts";
import { testbenchCommand, type TestbenchOptions } from "./testbench.ts";
import { addWarningOptions } from "./warnings.ts";
import { translateX16emuFlags } from "./x16emu-command-line.ts";

/** Returns the exit code. */
export async function beam65(args: readonly string[]): Promise<number> {
  let exitCode = 0;
  const root = new Command("beam65")
    .description("A Commander X16 and Atari 2600 emulator. x16emu's flags work too.")
    .version(packageJson.version)
    .exitOverride()
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) });

  function add<Options>(
    name: string,
    summary: string,
    action: (program: string | undefined, options: Options) => Promise<number | void>,
  ): Command {
    const command = root.command(name, { isDefault: name === "serve" }).description(summary);
    return addWarningOptions(addRecordingOptions(addMachineOptions(command))).action(
      async (program: string | undefined, options: Options) => {
        exitCode = (await action(program, options)) ?? 0;
      },
    );
  }

  addServeOptions(
    add<ServeOptions>("serve", "serve the app on loopback (the default command)", serveCommand),
  );
  addRunOptions(
    add<RunOptions>("run", "run headless and uncapped", (program, options) =>
      runCommand(program, options, false),
    ),
  );
  addRunOptions(
    add<RunOptions>("bench", "the same, and report the speed", (program, options) =>
      runCommand(program, options, true),
    ),
  );
  addDebugOptions(add<DebugOptions>("debug", "open the debugger's console", debugCommand));
  add<TestbenchOptions>("testbench", "speak x16emu's testbench protocol", testbenchCommand);
  addPackOptions(
    root.command("pack").description("write a game and its player as a site, a ZIP or one page"),
  ).action((program: string | undefined, options: PackOptions) => packCommand(program, options));
  root
    .command("dap")
    .description("be an editor's debugger, through the Debug Adapter Protocol")
    .action(async () => void (exitCode = await dapCommand()));

  try {
    await root.parseAsync(translateX16emuFlags(withPackAsPath(args)), { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    if (!(error instanceof InputError)) throw error;
    complain(error.message);
    return BAD_INPUT;
  }
}
