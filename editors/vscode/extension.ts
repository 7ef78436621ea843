/** Joins VS Code to `beam65 dap`, which does all the debugging. */

import { dirname } from "node:path";
import {
  commands,
  debug,
  DebugAdapterExecutable,
  type DebugConfiguration,
  type DebugSession,
  type ExtensionContext,
  RelativePattern,
  window,
  workspace,
  type WorkspaceFolder,
} from "vscode";
import { findAdapter } from "./find-adapter.ts";
import { likelyPrograms, PROGRAMS } from "./find-programs.ts";
import { Screens } from "./screens.ts";

const TYPE = "beam65";

export function activate({ subscriptions }: ExtensionContext): void {
  const screens = new Screens();
  subscriptions.push(
    debug.registerDebugConfigurationProvider(TYPE, { resolveDebugConfiguration }),
    debug.registerDebugAdapterDescriptorFactory(TYPE, { createDebugAdapterDescriptor }),
    debug.onDidReceiveDebugSessionCustomEvent(({ session, event, body }) => {
      const isOurs = event === "beam65.screen" && !session.configuration.openBrowser;
      return isOurs ? screens.add(session, body.url) : undefined;
    }),
    debug.onDidTerminateDebugSession((session) => screens.forget(session)),
    commands.registerCommand("beam65.showScreen", () => screens.show(debug.activeDebugSession)),
  );
}

/** With no launch.json, `given` is empty. No result means that the user has changed their mind. */
async function resolveDebugConfiguration(
  folder: WorkspaceFolder | undefined,
  given: Partial<DebugConfiguration>,
): Promise<DebugConfiguration | undefined> {
  const edited = window.activeTextEditor?.document.uri.fsPath;
  const cwd = folder?.uri.fsPath ?? (edited && dirname(edited));
  const defaults = { type: TYPE, request: "launch", name: "beam65", cwd, openBrowser: false };
  if (given.request) return { ...defaults, ...given };
  const program = await chooseProgram(cwd, edited);
  return program ? { ...defaults, ...given, program } : undefined;
}

async function chooseProgram(folder?: string, edited?: string): Promise<string | undefined> {
  const found = folder
    ? await workspace.findFiles(new RelativePattern(folder, PROGRAMS), "**/node_modules/**")
    : [];
  const programs = likelyPrograms(
    found.map(({ fsPath }) => fsPath),
    edited,
  );
  if (programs.length === 0)
    throw new Error(
      "There is no program to run. Build a .prg, .a26 or .bin first, or name one in launch.json.",
    );
  if (programs.length === 1) return programs[0];
  const choices = programs.map((program) => ({
    label: workspace.asRelativePath(program),
    program,
  }));
  return (await window.showQuickPick(choices, { placeHolder: "The program to run" }))?.program;
}

function createDebugAdapterDescriptor(session: DebugSession): DebugAdapterExecutable {
  const { workspaceFolder, configuration } = session;
  const folder = workspaceFolder?.uri.fsPath ?? configuration.cwd ?? process.cwd();
  const setting = workspace.getConfiguration(TYPE, workspaceFolder).get<string>("path");
  const [command, args] = findAdapter({ folder, setting, path: process.env.PATH });
  // On a desktop that Node is Electron. Naming `node` instead would have VS Code `require` an ES module.
  const env = { ELECTRON_RUN_AS_NODE: "1" };
  return new DebugAdapterExecutable(command, args, { cwd: folder, env });
}
