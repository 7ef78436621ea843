import type { JSX } from "preact";
import { restart } from "../going-on.ts";
import { HelpButton, StartHint } from "../help/pointers.tsx";
import { Icon, type IconName } from "../icons.tsx";
import { attempt, Messages } from "../messages.tsx";
import { showStartPage } from "../navigation.ts";
import { pickAndOpen } from "../opening.ts";
import { StopRecording } from "../recording.tsx";
import {
  debugging,
  dialog,
  type DialogName,
  embedded,
  messagePlace,
  offersDebugger,
  player,
  recording,
  showsTouchPad,
} from "../state.ts";
import { IconButton } from "../widgets.tsx";
import { HoldButton } from "./hold-button.tsx";
import { keepFocus } from "./keep-focus.ts";
import { StopKey } from "./key-buttons.tsx";
import { SoftKeyboard } from "./soft-keyboard.tsx";
import { hasTouch } from "./touch-pad.tsx";

const { emulator, preferences } = player;

export function TitleBar(): JSX.Element {
  return (
    <header class="bar title-bar" onMouseDown={keepFocus}>
      {!embedded && <IconButton icon="back" label="Start page" onClick={showStartPage} />}
      <h1>{player.program.value?.name}</h1>
      <Readout />
      <HelpButton />
      {!embedded && (
        <>
          <IconButton icon="folder" label="Open files" onClick={() => pickAndOpen("files")} />
          <IconButton
            icon="publish"
            label="Publish"
            class="publish-button"
            onClick={() => (dialog.value = "publish")}
          />
        </>
      )}
      {offersDebugger.value && (
        <button
          class="button debug"
          aria-pressed={debugging.value}
          onClick={() => (debugging.value = !debugging.value)}
        >
          <Icon name="debug" /> Debug
        </button>
      )}
      <DialogButton name="settings" icon="settings" label="Settings" />
      {document.fullscreenEnabled && (
        <IconButton icon="fullscreen" label="Full screen" onClick={toggleFullScreen} />
      )}
    </header>
  );
}

function toggleFullScreen(): void {
  const { documentElement, fullscreenElement } = document;
  attempt(fullscreenElement ? document.exitFullscreen() : documentElement.requestFullscreen());
}

function Readout(): JSX.Element {
  const { paused, speed = 0, fittings } = emulator.status.value ?? {};
  const standard = fittings?.wiring ? ` · ${fittings.wiring.tv.toUpperCase()}` : "";
  return (
    <div class="readout">
      <span class="machine">
        {emulator.description.value?.name}
        {standard}
      </span>
      {messagePlace.value === "title bar" ? <Messages /> : <StartHint />}
      <span class="speed" title="Speed, against the real machine">
        {paused ? "Paused" : speed > 0 && `${Math.round(speed * 100)}%`}
      </span>
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const has = player.definition.value?.has;
  return (
    <div class="toolbar" role="group" aria-label="Player">
      <StopKey />
      <Transport />
      <div class="group">
        <DialogButton name="states" icon="states" label="Saved states" />
        {has?.drive && <DialogButton name="drive" icon="drive" label="Drive" />}
        {recording.value ? (
          <StopRecording />
        ) : (
          <DialogButton name="capture" icon="camera" label="Capture" />
        )}
        {hasTouch ? (
          <>
            {has?.keyboard && <SoftKeyboard />}
            <IconButton
              icon="gamepad"
              label="Touch controls"
              pressed={showsTouchPad.value}
              onClick={toggleTouchPad}
            />
          </>
        ) : (
          <DialogButton name="keys" icon="keyboard" label="Keys" />
        )}
      </div>
      <Volume />
    </div>
  );
}

function toggleTouchPad(): void {
  const { touchPads } = preferences.settings.value;
  const { id } = emulator.description.value!;
  attempt(preferences.change({ touchPads: { ...touchPads, [id]: !showsTouchPad.value } }));
}

function Transport(): JSX.Element {
  const { paused, pace } = emulator.status.value ?? {};
  return (
    <div class="group">
      <IconButton icon="reset" label="Restart" onClick={() => attempt(restart())} />
      <HoldButton
        controls={player.controls}
        action="rewind"
        label="Rewind (hold)"
        class="icon-button"
        pressed={pace === "rewind"}
      >
        <Icon name="rewind" />
      </HoldButton>
      <IconButton
        icon={paused ? "play" : "pause"}
        label={paused ? "Resume" : "Pause"}
        onClick={() => emulator.tell("setPaused", !paused)}
      />
      <HoldButton
        controls={player.controls}
        action="fast-forward"
        label="Fast-forward (hold)"
        class="icon-button"
        pressed={pace === "fast-forward"}
      >
        <Icon name="forward" />
      </HoldButton>
    </div>
  );
}

function Volume(): JSX.Element {
  const { volume, muted } = preferences.settings.value;
  return (
    <div class="group volume">
      <IconButton
        icon={muted ? "muted" : "sound"}
        label="Mute"
        pressed={muted}
        onClick={() => attempt(preferences.change({ muted: !muted }))}
      />
      <input
        type="range"
        aria-label="Volume"
        max={1}
        step={0.05}
        value={muted ? 0 : volume}
        onInput={(event) =>
          attempt(preferences.change({ volume: event.currentTarget.valueAsNumber, muted: false }))
        }
      />
    </div>
  );
}

function DialogButton({
  name,
  icon,
  label,
}: {
  name: DialogName;
  icon: IconName;
  label: string;
}): JSX.Element {
  return <IconButton icon={icon} label={label} onClick={() => (dialog.value = name)} />;
}
