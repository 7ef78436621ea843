import type { JSX } from "preact";
import type { SwitchName } from "../../emulator/vcs/controls.ts";
import type { Controls } from "../../runtime/input/controls.ts";
import { HoldButton } from "./hold-button.tsx";

interface PanelProps {
  controls: Controls;
  switches: Record<SwitchName, boolean>;
}

/** The 2600's front panel. */
export function ConsoleSwitches(panel: PanelProps): JSX.Element {
  const { controls } = panel;
  return (
    <div class="switches" role="group" aria-label="Console switches">
      <Switch {...panel} name="bw" label="TV type" off="Colour" on="B·W" />
      <Switch {...panel} name="difficulty1" label="Left difficulty" off="B" on="A" />
      <Switch {...panel} name="difficulty2" label="Right difficulty" off="B" on="A" />
      <HoldButton controls={controls} action="select" label="Game select" class="switch">
        <small>Game</small>
        <span class="positions push">Select</span>
      </HoldButton>
      <HoldButton controls={controls} action="reset" label="Game reset" class="switch">
        <small>Game</small>
        <span class="positions push">Reset</span>
      </HoldButton>
    </div>
  );
}

interface SwitchProps extends PanelProps {
  name: SwitchName;
  label: string;
  off: string;
  on: string;
}

function Switch({ controls, switches, name, label, off, on }: SwitchProps): JSX.Element {
  const isOn = switches[name];
  return (
    <button
      class="switch"
      role="switch"
      aria-checked={isOn}
      aria-label={`${label} ${on}`}
      onClick={() => controls.target.act(name, true)}
    >
      <small>{label.replace("difficulty", "diff.")}</small>
      <span class="positions">
        <span class={isOn ? "" : "chosen"}>{off}</span>
        <span class={isOn ? "chosen" : ""}>{on}</span>
      </span>
    </button>
  );
}
