import type { JSX } from "preact";
import { Icon } from "../icons.tsx";
import logo from "../logo.svg";
import { showPlayer } from "../navigation.ts";
import { pickAndOpen } from "../opening.ts";
import { StopRecording } from "../recording.tsx";
import { dialog, player, recording } from "../state.ts";
import { IconButton } from "../widgets.tsx";
import { Basic } from "./basic.tsx";
import { Games } from "./games.tsx";
import { Recent } from "./recent.tsx";

export function StartPage(): JSX.Element {
  const waiting = player.program.value;
  return (
    <main class="start">
      <header class="masthead">
        <img src={logo} alt="" width={48} height={48} />
        <div>
          <h1>beam65</h1>
          <p>The Commander X16 and the Atari 2600, in your browser</p>
        </div>
        {waiting && (
          <button class="button" onClick={() => showPlayer(waiting)}>
            <Icon name="play" /> <span>Back to {waiting.name}</span>
          </button>
        )}
        <IconButton icon="settings" label="Settings" onClick={() => (dialog.value = "settings")} />
      </header>
      {recording.value && (
        <p class="waiting-recording" role="status">
          The recording is paused until you go back to a game. <StopRecording />
        </p>
      )}
      <Games />
      <Basic />
      <OpenFiles />
      <Recent />
      <footer>
        Files that you open stay on your computer. Both games are our own versions of their authors’
        published designs.
      </footer>
    </main>
  );
}

function OpenFiles(): JSX.Element {
  return (
    <section class="way dashed">
      <h2>Your own programs</h2>
      <p>
        Drop a PRG, BASIC listing, cartridge, SD image, saved state, ZIP or folder anywhere on this
        page.
      </p>
      <div class="buttons">
        <button class="button" onClick={() => pickAndOpen("files")}>
          <Icon name="drive" /> Open files
        </button>
        <button class="button" onClick={() => pickAndOpen("folder")}>
          <Icon name="folder" /> Open a folder
        </button>
      </div>
    </section>
  );
}
