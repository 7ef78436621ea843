/** What the app and a packed game have alike: the player, and all that may lie over it. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { droppedFiles } from "../runtime/sources/user-files.ts";
import { Dialogs } from "./dialogs/index.tsx";
import { Icon } from "./icons.tsx";
import { attempt, complain, Messages } from "./messages.tsx";
import { cancelLoading, openUserFiles } from "./opening.ts";
import { listenToPage } from "./page-events.ts";
import { PlayerView } from "./player/index.tsx";
import { offerUnfinishedRecordings } from "./recording.tsx";
import { dropTaker, isPacked, loading, messagePlace, player, view } from "./state.ts";

export async function preparePage(): Promise<void> {
  // For the browser's console, tests and benchmarks.
  Object.assign(window, { beam65: player });
  await player.preferences.load().catch(complain);
  listenToPage();
  attempt(offerUnfinishedRecordings());
}

/** `children` are shown while the player is not. */
export function Shell({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <>
      {view.value === "player" ? <PlayerView /> : children}
      <Dialogs />
      <Loading />
      <DropTarget />
      {messagePlace.value === "page" && <Messages />}
    </>
  );
}

function Loading(): JSX.Element | null {
  if (!loading.value) return null;
  const { label, fraction } = loading.value;
  return (
    <div class="loading">
      <span>Opening {label}</span>
      {fraction === undefined ? (
        <progress aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" value={fraction} />
      )}
      <button class="button" onClick={cancelLoading}>
        Cancel
      </button>
    </div>
  );
}

/** The whole window takes a drop, before the dock, an editor or a text box can take it for its own. */
function DropTarget(): JSX.Element | null {
  const hovering = useSignal(false);
  useEffect(() => {
    function onFiles(
      type: keyof WindowEventMap & `dr${string}`,
      act: (event: DragEvent) => void,
    ): void {
      function intercept(event: DragEvent): void {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        act(event);
      }
      addEventListener(type, intercept, { capture: true });
    }
    onFiles("dragenter", () => (hovering.value = true));
    onFiles("dragover", () => (hovering.value = true));
    onFiles("dragleave", (event) => (hovering.value &&= event.relatedTarget !== null));
    onFiles("drop", (event) => {
      hovering.value = false;
      attempt(droppedFiles(event.dataTransfer!).then(openUserFiles));
    });
  }, [hovering]);
  if (!hovering.value) return null;
  return (
    <div class="drop-target">
      <Icon name="folder" />
      {dropLabel()}
    </div>
  );
}

function dropLabel(): string {
  if (isPacked) return "Drop a saved state of this game";
  return dropTaker.value ? "Drop a program, symbols or sources" : "Drop to open";
}
