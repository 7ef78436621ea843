/** How to play the running program, on the device in hand or on another. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { dialog, player } from "../state.ts";
import { ControlList, ProgramControls, Spelled } from "./controls.tsx";
import { type Device, deviceInHand } from "./device.ts";
import { commandRows, machineRows } from "./machine.ts";
import { namesButtons, spell } from "./wording.ts";

const DEVICES: [Device, string][] = [
  ["desk", "Keyboard"],
  ["touch", "Touch"],
  ["gamepad", "Gamepad"],
];

/** For a program that has no use for buttons. */
const POINTERS: [Device, string][] = [
  ["desk", "Mouse"],
  ["touch", "Touch"],
];

export function Help(): JSX.Element {
  const { about, controls, rules, earlier } = player.running.help ?? {};
  const layout = player.layout.value!;
  const { fittings } = player.emulator.status.value!;
  const devices = (controls?.some(({ how }) => namesButtons(how)) ?? true) ? DEVICES : POINTERS;
  const chosen = useSignal(deviceInHand.peek());
  const [device] = devices.find(([one]) => one === chosen.value) ?? devices[0];
  const commands = commandRows(device, layout, fittings);
  return (
    <>
      {about && <p class="about">{about}</p>}
      {earlier && player.runsOtherVersion.value && (
        <p class="earlier">
          This saved game runs an earlier version until you choose Restart. {earlier}
        </p>
      )}
      <section aria-label="Controls">
        <div class="devices" role="group" aria-label="Device">
          <h3>Controls</h3>
          {devices.map(([one, label]) => (
            <button
              key={one}
              class="button"
              aria-pressed={one === device}
              onClick={() => (chosen.value = one)}
            >
              {label}
            </button>
          ))}
        </div>
        {controls ? (
          <ProgramControls controls={controls} device={device} layout={layout} />
        ) : (
          <ControlList rows={machineRows(device, layout, fittings)} />
        )}
      </section>
      {rules && (
        <section aria-label="Rules">
          <h3>Rules</h3>
          <ul class="rules">
            {rules.map((rule) => (
              <li key={rule}>
                <Spelled pieces={spell(rule, device, layout)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {commands.length > 0 && (
        <section aria-label="At any time">
          <h3>At any time</h3>
          <ControlList rows={commands} />
        </section>
      )}
      {device === "desk" && (
        <div class="buttons">
          <button class="button" onClick={() => (dialog.value = "keys")}>
            Change the keys
          </button>
        </div>
      )}
    </>
  );
}
