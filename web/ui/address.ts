/** Opens whatever the page's address names. docs/hosting.md lists the parameters. */

import { InputError } from "../emulator/errors.ts";
import { isBasicExample, isBuiltInGame } from "../emulator/files/built-in.ts";
import type { LocalView } from "../emulator/formats/local-bundle.ts";
import { withSettings } from "../emulator/machines.ts";
import type { Setup } from "../emulator/setup.ts";
import { inBackground } from "../runtime/files/index.ts";
import { connectedGamepads } from "../runtime/input/gamepads.ts";
import { BARE_X16 } from "../runtime/program.ts";
import { download } from "../runtime/sources/download.ts";
import { sendFilesToCommand } from "./command-files.ts";
import { withSaveKey } from "./given-save-key.ts";
import { attempt, inform } from "./messages.tsx";
import {
  type LinkSettings,
  load,
  openBareX16,
  openGame,
  openLink,
  openRecent,
  useOpened,
} from "./opening.ts";
import { debugging, embedded, largestScale, player, wantsChecks, requestedStop } from "./state.ts";

const LOCAL_PROGRAM = "local/program";
const LOCAL_CHANGES = "local/changes";

export async function followAddress(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [program, manifest, recent, start] = ["program", "manifest", "recent", "start"].map(
    (name) => query.get(name) || undefined,
  );
  if (query.has("debug") && !embedded) requestedStop.value = "entry";
  if (query.has("local")) return openLocal(true);
  if (recent) return openRecent(recent);
  if (manifest) return openLink("manifest", manifest, start, settingsIn(query));
  if (program === BARE_X16.id) return openBareX16(settingsIn(query));
  if (program && (isBuiltInGame(program) || isBasicExample(program))) return openGame(program);
  if (program) return openLink("program", program, start, settingsIn(query));
  if (embedded) throw new InputError("The frame's address names no program or manifest.");
}

/** The parameters of x16emu's page. */
function settingsIn(query: URLSearchParams): LinkSettings {
  const [ram, mhz, keymap] = ["ram", "mhz", "keymap"].map((name) => query.get(name));
  if (query.get("cpu") === "c816" || query.get("model") === "gs") {
    throw new InputError("The link asks for a 65C816, which beam65 does not emulate.");
  }
  return {
    ...(ram && { ramKb: numberIn("ram", ram) }),
    ...(mhz && { megahertz: numberIn("mhz", mhz) }),
    ...(keymap && { keymap }),
    ...(query.has("longpwron") && { longPress: true }),
  };
}

function numberIn(parameter: string, text: string): number {
  if (!/^\d+$/.test(text))
    throw new InputError(`The link's ${parameter}=${text} is not a whole number.`);
  return Number(text);
}

let changes: EventSource | undefined;

/** The program that `beam65 PROGRAM` is serving. */
function openLocal(first: boolean): Promise<void> {
  const label = "the program from the command line";
  const url = new URL(LOCAL_PROGRAM, location.href);
  return load(
    label,
    async (progress) => inBackground("openLocalBundle", await download(url, label, progress)),
    async ({ opened, view, project, rom, saveKey }) => {
      if (view.watch) changes ??= watchForRebuilds();
      if (first) await prepareFor(view);
      if (opened.kind === "program" && view.ports)
        opened.setup = withPads(opened.setup, view.ports);
      const start = (): Promise<void> => useOpened(opened, { kind: "local", project }, { rom });
      await (first && saveKey ? withSaveKey(saveKey, start) : start());
      if (view.warp) player.emulator.tell("setPace", "fast-forward");
      if (!first) return inform("Reloaded");
      largestScale.value = view.scale;
      if (view.debug) debugging.value = true;
    },
  );
}

async function prepareFor(view: LocalView): Promise<void> {
  const { debug, stops = true, breakAt, checks, ports, kept } = view;
  if (checks) wantsChecks.value = true;
  if (breakAt !== undefined) requestedStop.value = { at: breakAt };
  else if (debug && stops) requestedStop.value = "entry";
  if (ports) player.controls.gamepadPlayers = ports.map((port) => port - 1);
  if (kept) await sendFilesToCommand(kept);
}

/** A port that no gamepad takes stays empty, or a game would wait for it and ignore the keyboard. */
function withPads(setup: Setup, ports: number[]): Setup {
  return withSettings(setup, { pads: ports.slice(0, connectedGamepads().length) });
}

function watchForRebuilds(): EventSource {
  const source = new EventSource(LOCAL_CHANGES);
  source.onmessage = () => {
    const origin = player.program.value?.origin.kind ?? "local";
    if (origin === "local") attempt(openLocal(false));
  };
  return source;
}
