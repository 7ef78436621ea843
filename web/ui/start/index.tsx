import type { JSX } from "preact";
import { deleteRecent, listRecent } from "../../runtime/storage/index.ts";
import { pick } from "../file-transfer.ts";
import { Icon } from "../icons.tsx";
import logo from "../logo.svg";
import { attempt } from "../messages.tsx";
import { showPlayer } from "../navigation.ts";
import { openBareX16, openRecent, openUserFiles } from "../opening.ts";
import { dialog, player } from "../state.ts";
import { useLoaded } from "../use-loaded.ts";
import { IconButton } from "../widgets.tsx";
import { Games } from "./games.tsx";

const MACHINE_NAMES = { x16: "Commander X16", vcs: "Atari 2600" };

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
      <Games />
      <div class="other-ways">
        <OpenFiles />
        <BareX16 />
      </div>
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
        <button class="button" onClick={() => pick("files", openUserFiles)}>
          <Icon name="drive" /> Open files
        </button>
        <button class="button" onClick={() => pick("folder", openUserFiles)}>
          <Icon name="folder" /> Open a folder
        </button>
      </div>
    </section>
  );
}

function BareX16(): JSX.Element {
  const { rom } = player.preferences;
  return (
    <section class="way">
      <h2>Commander X16</h2>
      <p>
        {rom
          ? `Switch on with no program, and your ${rom.name}.`
          : "Switch on with the open firmware. For BASIC, drop the official rom.bin on this page first."}
      </p>
      <div class="buttons">
        <button class="button" onClick={() => attempt(openBareX16())}>
          <Icon name="prompt" /> Start the X16
        </button>
      </div>
    </section>
  );
}

function Recent(): JSX.Element | null {
  const [recent, change] = useLoaded(listRecent);
  if (!recent?.length) return null;
  return (
    <section class="recent">
      <h2>Recently opened</h2>
      <ul>
        {recent.map(({ id, name, machine }) => (
          <li key={id}>
            <button class="recent-name" onClick={() => attempt(openRecent(id))}>
              <span>{name}</span>
              <small>{MACHINE_NAMES[machine]}</small>
            </button>
            <IconButton
              icon="close"
              label={`Remove ${name} from the list`}
              onClick={() => change(deleteRecent(id))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
