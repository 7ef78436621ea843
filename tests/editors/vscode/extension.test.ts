/** Runs the packed extension against a stand-in for the editor. */

import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { compileFunction } from "node:vm";
import { strFromU8, unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { findAdapter } from "../../../editors/vscode/find-adapter.ts";
import { likelyPrograms } from "../../../editors/vscode/find-programs.ts";
import { LAUNCH_OPTIONS, readLaunchOptions } from "../../../node/dap/launch-options.ts";
import { packExtension } from "../../../scripts/pack-extension.ts";
import { scratchFolder } from "../../support/scratch.ts";

const archive = unzipSync(await packExtension());
const manifest = JSON.parse(strFromU8(archive["extension/package.json"]));
const INSTALLED = "node_modules/beam65/dist/beam65.js";
const PROJECT = { uri: { fsPath: "/game" } };

function activate({ files = [], pick } = {}) {
  const hooks = { panels: [] };
  const vscode = {
    debug: {
      registerDebugConfigurationProvider: (_, provider) => Object.assign(hooks, provider),
      registerDebugAdapterDescriptorFactory: (_, factory) => Object.assign(hooks, factory),
      onDidReceiveDebugSessionCustomEvent: (onEvent) => Object.assign(hooks, { onEvent }),
      onDidTerminateDebugSession() {},
    },
    commands: { registerCommand: vi.fn(), executeCommand: vi.fn() },
    env: { asExternalUri: async ({ port }) => `https://editor.test/proxy/${port}/` },
    window: {
      showQuickPick: async (choices) => choices.find(({ label }) => label === pick),
      createWebviewPanel() {
        const webview = { onDidReceiveMessage: (receive) => Object.assign(webview, { receive }) };
        const panel = {
          webview,
          reveal() {},
          onDidDispose: (close) => Object.assign(panel, { close }),
        };
        hooks.panels.push(panel);
        return panel;
      },
    },
    workspace: {
      findFiles: async () => files.map((fsPath) => ({ fsPath })),
      asRelativePath: (path) => basename(path),
    },
    RelativePattern: class {},
    Uri: { parse: (url) => new URL(url) },
    ViewColumn: {},
  };
  const exports = {};
  const require = (name) => (name === "vscode" ? vscode : createRequire(import.meta.url)(name));
  const code = strFromU8(archive[`extension/${manifest.main}`]);
  compileFunction(code, ["exports", "require"])(exports, require);
  exports.activate({ subscriptions: [] });
  return { ...hooks, ...vscode.commands };
}

test("the archive lists what it holds, and each command that it offers exists", () => {
  const types = strFromU8(archive["[Content_Types].xml"]);
  for (const path of Object.keys(archive).filter((path) => !path.startsWith("[")))
    expect(types).toContain(`Extension=".${path.split(".").at(-1)}"`);
  expect(strFromU8(archive["extension.vsixmanifest"])).toContain(`Version="${manifest.version}"`);
  expect(activate().registerCommand.mock.calls.map(([name]) => name)).toEqual(
    manifest.contributes.commands.map(({ command }) => command),
  );
});

test("launch.json is offered all that the adapter takes, and the adapter takes each snippet", () => {
  const [{ configurationAttributes, configurationSnippets }] = manifest.contributes.debuggers;
  const { properties } = configurationAttributes.launch;
  expect(["noDebug", ...Object.keys(properties)].sort()).toEqual(
    Object.keys(LAUNCH_OPTIONS.shape).sort(),
  );
  expect(properties.symbols).toMatchObject({ type: "array", items: { type: "string" } });
  for (const { body } of configurationSnippets) expect(body).toMatchObject(readLaunchOptions(body));
});

test("a launch starts in the project's folder with the screen in the editor, unless it says otherwise", async () => {
  const { resolveDebugConfiguration: resolve } = activate();
  const given = { type: "beam65", request: "launch", name: "mine", program: "A.PRG" };
  expect(await resolve(PROJECT, given)).toEqual({ ...given, cwd: "/game", openBrowser: false });
  const own = { ...given, cwd: "/other", openBrowser: true };
  expect(await resolve(PROJECT, own)).toEqual(own);
});

test("F5 with no launch.json runs the only program, asks among several, and says if there is none", async () => {
  const f5 = (editor) => activate(editor).resolveDebugConfiguration(PROJECT, { noDebug: true });
  const files = ["/game/A.PRG", "/game/B.PRG"];
  expect(await f5({ files: [files[0]] })).toMatchObject({
    request: "launch",
    program: files[0],
    noDebug: true,
  });
  expect((await f5({ files, pick: "B.PRG" })).program).toBe(files[1]);
  expect(await f5({ files })).toBeUndefined();
  await expect(f5()).rejects.toThrow("There is no program to run");
});

test.each([
  ["main.c", "TILES.BIN GAME.PRG tool.bas", "GAME.PRG"],
  ["kernel.asm", "kernel.bin other.a26", "kernel.bin"],
  ["game.bas", "game.bas bin/game.bas.bin", "bin/game.bas.bin"],
  ["b/snake.bas", "GAME.PRG a/snake.bas b/snake.bas", "b/snake.bas"],
  [undefined, "b.a26 A.PRG", "A.PRG b.a26"],
])("while %s is edited, among %s, F5 offers %s", (edited, files, likely) => {
  expect(likelyPrograms(files.split(" "), edited)).toEqual(likely.split(" "));
});

test("the screen is framed at its outside address, in one panel for as long as that is open", async () => {
  const { onEvent, panels, executeCommand } = activate();
  const session = { id: "1", configuration: {}, customRequest: vi.fn() };
  const event = { session, event: "beam65.screen", body: { url: "http://127.0.0.1:6565/" } };
  await onEvent(event);
  await onEvent(event);
  expect(panels).toHaveLength(1);
  expect(panels[0].webview.html).toContain('src="https://editor.test/proxy/6565/"');
  expect(session.customRequest).toHaveBeenCalledWith("beam65.allowOrigin", {
    origin: "https://editor.test",
  });
  for (const key of ["F10", "constructor"]) panels[0].webview.receive({ key });
  expect(executeCommand.mock.calls).toEqual([["workbench.action.debug.stepOver"]]);
  panels[0].close();
  await onEvent({ ...event, session: { ...session, configuration: { openBrowser: true } } });
  expect(panels).toHaveLength(1);
  await onEvent(event);
  expect(panels).toHaveLength(2);
});

test("the adapter is the setting's, or else the project's, or else the PATH's", () => {
  const at = scratchFolder({
    [`my work/${INSTALLED}`]: "",
    [`global/${INSTALLED}`]: "",
    "own/dist/beam65.js": "",
    "shims/beam65": "",
    "shims/beam65.cmd": "",
  });
  mkdirSync(at("bin"));
  symlinkSync(at(`global/${INSTALLED}`), at("bin/beam65"));
  const find = (folder, path, setting, platform = "linux") =>
    findAdapter({ folder: at(folder), path: at(path), setting, platform });
  const script = (path) => [process.execPath, [realpathSync(at(path)), "dap"]];
  expect(find("my work/game", "bin", "../../own")).toEqual(script("own/dist/beam65.js"));
  expect(find("my work/game", "bin", "")).toEqual(script(`my work/${INSTALLED}`));
  expect(find("game", "bin")).toEqual(script(`global/${INSTALLED}`));
  expect(find("game", "global")).toEqual(script(`global/${INSTALLED}`));
  expect(find("game", "shims")).toEqual([at("shims/beam65"), ["dap"]]);
  for (const setting of ["", "../shims/beam65"])
    expect(find("game", "shims", setting, "win32")).toEqual([at("shims/beam65.cmd"), ["dap"]]);
  expect(() => find("game", "own")).toThrow("beam65 was not found");
  expect(() => find("my work", "bin", "typo")).toThrow(at("my work/typo"));
});
