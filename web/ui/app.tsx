import { effect } from "@preact/signals";
import { render } from "preact";
import { followAddress } from "./address.ts";
import { attempt } from "./messages.tsx";
import { watchHistory } from "./navigation.ts";
import { cancelLoading } from "./opening.ts";
import { preparePage, Shell } from "./shell.tsx";
import { EmptyFrame } from "./start/empty-frame.tsx";
import { StartPage } from "./start/index.tsx";
import { embedded, player, view } from "./state.ts";

export async function startApp(root: Element): Promise<void> {
  // If a core cannot be had, starting a program will say so.
  player.emulator.call("warmUp").catch(() => {});
  await preparePage();
  addEventListener("popstate", cancelLoading);
  watchHistory(() => attempt(followAddress()));
  effect(() => {
    const name = view.value === "player" ? player.program.value?.name : undefined;
    document.title = name ? `${name} · beam65` : "beam65";
  });
  attempt(followAddress());
  render(<Shell>{embedded ? <EmptyFrame /> : <StartPage />}</Shell>, root);
}
