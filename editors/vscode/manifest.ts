/** The extension's package.json, which the build writes. */

import { z } from "zod/mini";
import { LAUNCH_OPTIONS } from "../../node/dap/launch-options.ts";
import project from "../../package.json" with { type: "json" };
import { ATTRIBUTES } from "./attributes.ts";

/**
 * The languages that take breakpoints, by the ids that VS Code and other extensions give them. A
 * file that nothing claims is `plaintext`, and a `.bas` is `vb`. This extension claims no files
 * itself, or it would take them from one that highlights them.
 */
const LANGUAGES = [
  ...["plaintext", "c", "cpp", "vb", "basic", "prog8", "bataribasic"],
  ...["asm", "assembly", "asm-collection", "6502", "ca65", "dasm", "acme", "64tass"],
];

const LAUNCH = { type: "beam65", request: "launch" };
/** In a snippet, `^` leaves a value as it is written, and the backslash keeps the editor's variable. */
const inProject = (name: string): string => `^"\\\${workspaceFolder}/\${1:${name}}"`;

function launchSchema(): object {
  const { properties } = z.toJSONSchema(LAUNCH_OPTIONS, { io: "input" });
  const described = Object.entries(ATTRIBUTES).map(([name, markdownDescription]) => [
    name,
    { ...(properties![name] as object), markdownDescription },
  ]);
  return { properties: Object.fromEntries(described) };
}

const DEBUGGER = {
  type: LAUNCH.type,
  label: "beam65",
  languages: LANGUAGES,
  configurationAttributes: { launch: launchSchema() },
  initialConfigurations: [
    { ...LAUNCH, name: "Play and debug", program: "${workspaceFolder}/GAME.PRG" },
  ],
  configurationSnippets: [
    {
      label: "beam65: Commander X16",
      body: { ...LAUNCH, name: "Commander X16", program: inProject("GAME.PRG") },
    },
    {
      label: "beam65: Atari 2600",
      body: { ...LAUNCH, name: "Atari 2600", program: inProject("game.bin") },
    },
    {
      label: "beam65: the open BASIC listing",
      body: { ...LAUNCH, name: "BASIC", program: '^"\\${file}"' },
    },
    {
      label: "beam65: headless",
      body: { ...LAUNCH, name: "Headless", program: inProject("TEST.PRG"), headless: true },
    },
  ],
};

export const MANIFEST = {
  name: project.name,
  publisher: project.name,
  displayName: "beam65",
  description: "Play and debug Commander X16 and Atari 2600 programs, forwards and backwards",
  version: project.version,
  license: project.license,
  // The adapter runs on the editor's Node, and this is the first whose Node is new enough.
  engines: { vscode: "^1.100.0" },
  categories: ["Debuggers"],
  extensionKind: ["workspace"],
  main: "extension.cjs",
  activationEvents: [`onDebugResolve:${LAUNCH.type}`],
  contributes: {
    debuggers: [DEBUGGER],
    breakpoints: LANGUAGES.map((language) => ({ language })),
    commands: [{ command: "beam65.showScreen", category: "beam65", title: "Show Screen" }],
    configuration: {
      title: "beam65",
      properties: {
        "beam65.path": {
          type: "string",
          scope: "machine-overridable",
          markdownDescription:
            "The `beam65` command, or the folder of a built checkout. The default is the project's own in `node_modules`, and then the one on the `PATH`.",
        },
      },
    },
    // A source file that a breakpoint opens would otherwise cover the screen.
    configurationDefaults: {
      "workbench.editor.autoLockGroups": { "mainThreadWebview-beam65.screen": true },
    },
  },
};
