/** The page of a packed game: the app's player, with one program and nothing around it. */

import { render } from "preact";
import { removeIsolationWorker } from "../../runtime/offline/index.ts";
import { useOwnStorage } from "../../runtime/storage/name.ts";
import { playAndOffer } from "../going-on.ts";
import { preparePage, Shell } from "../shell.tsx";
import { offersDebugger } from "../state.ts";
import "../styles/index.css";
import { contents } from "./contents.ts";

async function start(): Promise<void> {
  const { game, build } = contents;
  const { title, hasDebugger, ...opened } = game;
  // A game and its port may well have one title, and neither could use the other's saves.
  useOwnStorage(`${game.setup.machine}:${game.id}`);
  // The game may have been published here before, in a copy of the app.
  void removeIsolationWorker();
  offersDebugger.value = hasDebugger;
  await preparePage();
  await playAndOffer({ ...opened, build, name: title, origin: { kind: "packed" } });
  const root = document.getElementById("app")!;
  root.replaceChildren();
  render(<Shell />, root);
}

start().catch(beam65Unpacked.fail);
