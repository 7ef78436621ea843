/** Keeps the address in step with the page, so that Back, reloading and sharing the link all work. */

import type { Program } from "../runtime/program.ts";
import { dialog, embedded, player, question, view } from "./state.ts";

/** What the browser keeps with each entry of its history that shows a program. */
interface Entry {
  programId: string;
}

export function showPlayer(program: Program): void {
  const address = addressOf(program);
  const fromStartPage = view.value === "start" && location.search === "";
  const entry: Entry = { programId: program.id };
  if (fromStartPage) history.pushState(entry, "", address);
  else if (!embedded) history.replaceState(entry, "", address);
  view.value = "player";
}

export function showStartPage(): void {
  history.pushState(null, "", location.pathname);
  view.value = "start";
}

/** `follow` opens whatever the address names, for when that is not the program that is running. */
export function watchHistory(follow: () => void): void {
  addEventListener("popstate", ({ state }: { state: Entry | null }) => {
    const program = player.program.value;
    const isRunning = program !== undefined && program.id === state?.programId;
    dialog.value = question.value = undefined;
    view.value = isRunning ? "player" : "start";
    if (state && !isRunning) follow();
  });
}

function addressOf({ id, origin }: Program): string {
  const current = new URLSearchParams(location.search);
  const naming = (name: string, value: string): string =>
    current.get(name) === value ? location.href : `?${new URLSearchParams({ [name]: value })}`;
  switch (origin.kind) {
    case "built-in":
      return naming("program", origin.game);
    case "link": {
      const named = new URL(current.get(origin.parameter) ?? "", location.href).href;
      return named === origin.url ? location.href : naming(origin.parameter, origin.url);
    }
    case "packed":
      return location.href;
    case "local":
      return "?local";
    case "files":
      return naming("recent", id);
    case "none":
      return naming("program", id);
  }
}
