import type { JSX } from "preact";
import type { MachineId } from "../../emulator/board.ts";
import { MACHINE_IDS } from "../../emulator/machines.ts";
import { RAM_SIZES_KB, type Settings } from "../../runtime/storage/settings.ts";
import { AddRom } from "../add-rom.tsx";
import { restart } from "../going-on.ts";
import { attempt, inform } from "../messages.tsx";
import { forgetRom } from "../roms.ts";
import { dialog, isPacked, player, view } from "../state.ts";
import { Checkbox, Select } from "../widgets.tsx";
import { CartridgeSettings } from "./cartridge-settings.tsx";
import { KeptMemorySettings } from "./kept-memory.tsx";

const { preferences } = player;

function change(changes: Partial<Settings>): void {
  attempt(preferences.change(changes));
}

const SECTIONS: Record<MachineId, (props: { running: boolean }) => JSX.Element> = {
  x16: X16Settings,
  vcs: VcsSettings,
};

/** The start page offers every machine's settings, and the player only those of the one that runs. */
export function SettingsForm(): JSX.Element {
  const { description, status } = player.emulator;
  const running = view.value === "player" ? description.value?.id : undefined;
  const wiring = running && status.value?.fittings.wiring;
  return (
    <>
      {(running ? [running] : MACHINE_IDS).map((id) => {
        const Section = SECTIONS[id];
        return <Section key={id} running={running !== undefined} />;
      })}
      {wiring && <CartridgeSettings wiring={wiring} />}
      {(!running || wiring) && <KeptMemorySettings />}
      {running && (
        <div class="buttons">
          <button class="button" onClick={() => (dialog.value = "keys")}>
            Change keys
          </button>
        </div>
      )}
    </>
  );
}

function X16Settings({ running }: { running: boolean }): JSX.Element {
  const { pointerLock } = preferences.settings.value;
  return (
    <section>
      <h3>Commander X16</h3>
      {!isPacked && <X16Hardware running={running} />}
      <Checkbox
        label="Lock the pointer"
        hint="For programs that read raw mouse motion. Click the picture to lock, and press Escape to leave."
        checked={pointerLock}
        onChange={(pointerLock) => change({ pointerLock })}
      />
    </section>
  );
}

/** A packed game's author has settled these. */
function X16Hardware({ running }: { running: boolean }): JSX.Element {
  const { rom, ramKb, zeroRam } = preferences.settings.value;
  const roms = [...preferences.roms.value].map(
    ([hash, { name }]) => [hash, `${name} (${hash.slice(0, 6)})`] as const,
  );
  function refit(changes: Partial<Settings>): void {
    change(changes);
    const offer = { label: "Restart now", accept: restart };
    if (running) inform("This takes effect when the X16 restarts.", [offer]);
  }
  return (
    <>
      <Select
        label="System ROM"
        hint="The official ROM, which you supply, adds the monitor, X16 Edit and BASLOAD."
        value={preferences.rom ? rom! : ""}
        options={[["", "Built-in firmware"], ...roms]}
        onChange={(hash) => refit({ rom: hash || null })}
      />
      <div class="buttons">
        <AddRom />
        {preferences.rom && (
          <button class="button" onClick={() => attempt(forgetRom(rom!, preferences.rom!.name))}>
            Forget this ROM
          </button>
        )}
      </div>
      <Select
        label="Banked RAM"
        value={String(ramKb)}
        options={RAM_SIZES_KB.map((size) => [String(size), `${size} KB`])}
        onChange={(size) => refit({ ramKb: Number(size) as Settings["ramKb"] })}
      />
      <Checkbox
        label="Start with RAM cleared"
        hint="For programs that read memory before writing it. A real X16 starts with noise."
        checked={zeroRam}
        onChange={(zeroRam) => refit({ zeroRam })}
      />
    </>
  );
}

function VcsSettings(): JSX.Element {
  return (
    <section>
      <h3>Atari 2600</h3>
      <Checkbox
        label="Phosphor blending for every game"
        hint="Otherwise it comes on when a game flickers. A cartridge’s own choice comes first."
        checked={preferences.settings.value.phosphor}
        onChange={(phosphor) => change({ phosphor })}
      />
    </section>
  );
}
