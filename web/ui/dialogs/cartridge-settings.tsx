/** What the user can choose for the running 2600 cartridge, in place of what is detected. */

import type { JSX } from "preact";
import type { Wiring } from "../../emulator/vcs/console.ts";
import { mousePaddle } from "../../emulator/vcs/control-numbers.ts";
import {
  CONTROLLER_KINDS,
  CONTROLLER_LABELS,
  kindOf,
  paddlesIn,
  type Plug,
  quadTariWith,
  SOCKET_KINDS,
  type SocketKind,
  socketsOf,
} from "../../emulator/vcs/controls.ts";
import { SCHEME_NAMES } from "../../emulator/vcs/schemes.ts";
import type { VcsSetup } from "../../emulator/vcs/setup.ts";
import { TV_STANDARDS } from "../../emulator/vcs/standards.ts";
import { naming } from "../../runtime/player.ts";
import type { CartridgeChoices } from "../../runtime/storage/settings.ts";
import type { PhosphorMode } from "../../runtime/video/phosphor.ts";
import { attempt } from "../messages.tsx";
import { isPacked, player } from "../state.ts";
import { Select } from "../widgets.tsx";

type Choice = "left" | "right" | "paddle" | "tv" | "scheme";

const PORTS = [
  { choice: "left", label: "Left controller" },
  { choice: "right", label: "Right controller" },
] as const;

export function CartridgeSettings({ wiring }: { wiring: Wiring }): JSX.Element {
  return (
    <section>
      <h3>This cartridge</h3>
      <p class="hint">Your choices are remembered. All but the first restart the game.</p>
      <PhosphorChoice />
      {wiring.controllers.map((plug, port) => (
        <PortChoice key={port} port={port} plug={plug} />
      ))}
      <PaddleChoice wiring={wiring} />
      <Detectable
        choice="tv"
        label="TV standard"
        found={wiring.tv.toUpperCase()}
        options={TV_STANDARDS.map((tv) => [tv, tv.toUpperCase()])}
      />
      {!isPacked && (
        <Detectable
          choice="scheme"
          label="Mapper"
          found={wiring.scheme}
          options={SCHEME_NAMES.map((name) => [name, name])}
        />
      )}
    </section>
  );
}

function PhosphorChoice(): JSX.Element {
  const flickers = player.emulator.display.phosphor.flickers.value;
  return (
    <Select
      label="Phosphor"
      hint="Blends frames, to steady a picture that flickers."
      value={player.phosphorMode.value}
      options={[
        ["auto", `Automatic (${flickers ? "on" : "off"})`],
        ["on", "On"],
        ["off", "Off"],
      ]}
      onChange={(mode) => attempt(player.choosePhosphor(mode as PhosphorMode))}
    />
  );
}

function PortChoice({ port, plug }: { port: number; plug: Plug }): JSX.Element {
  const { choice, label } = PORTS[port];
  const chosen = player.choices.value[choice];
  const sockets = kindOf(plug) === "quadtari" ? (socketsOf(plug) as SocketKind[]) : [];
  function plugIn(socket: number, kind: string): void {
    const [first, second] = sockets.with(socket, kind as SocketKind);
    choose({ [choice]: quadTariWith(first, second) });
  }
  function change(kind: string): void {
    // A paddle that is chosen keeps its port filled with paddles.
    const { paddle } = player.choices.value;
    const isUnplugged = kind !== "paddles" && paddle && (paddle - 1) >> 1 === port;
    choose({ [choice]: kind || undefined, ...(isUnplugged && { paddle: undefined }) });
  }
  return (
    <>
      <Detectable
        choice={choice}
        label={label}
        found={CONTROLLER_LABELS[kindOf(plug)]}
        value={chosen && kindOf(chosen)}
        options={CONTROLLER_KINDS.map((kind) => [kind, CONTROLLER_LABELS[kind]])}
        onChange={change}
      />
      {sockets.map((kind, socket) => (
        <Select
          key={socket}
          label={`In its ${socket === 0 ? "first" : "second"} socket`}
          hint={`Player ${port + 1 + 2 * socket}`}
          value={kind}
          options={SOCKET_KINDS.map((kind) => [kind, CONTROLLER_LABELS[kind]])}
          onChange={(kind) => plugIn(socket, kind)}
        />
      ))}
    </>
  );
}

function PaddleChoice({ wiring }: { wiring: Wiring }): JSX.Element | null {
  const paddles = paddlesIn(wiring.controllers);
  if (paddles.length === 0) return null;
  return (
    <Detectable
      choice="paddle"
      label="The mouse turns"
      found={`Paddle ${mousePaddle(wiring)}`}
      options={paddles.map((paddle) => [String(paddle), `Paddle ${paddle}`])}
      onChange={(paddle) => choose({ paddle: Number(paddle) || undefined })}
    />
  );
}

interface DetectableProps {
  choice: Choice;
  label: string;
  /** What is in force. */
  found: string;
  value?: string;
  options: readonly (readonly [value: string, label: string])[];
  onChange?(value: string): void;
}

/** A choice that can be left to beam65, or to the command line or the state that brought the game. */
function Detectable({ choice, label, found, options, ...rest }: DetectableProps): JSX.Element {
  const chosen = player.choices.value[choice];
  const setup = player.running.setup as VcsSetup;
  const isGiven = setup[choice] ?? (choice !== "tv" && choice !== "scheme" && setup.controllers);
  const source = isGiven ? "As opened" : "Detect";
  return (
    <Select
      label={label}
      value={rest.value ?? String(chosen ?? "")}
      options={[["", chosen ? source : `${source} (${found})`], ...options]}
      onChange={rest.onChange ?? ((value) => choose({ [choice]: value || undefined }))}
    />
  );
}

function choose(changes: Partial<Record<Choice, unknown>>): void {
  const chose = naming(player.running.name, () => player.choose(changes as CartridgeChoices));
  // Drawing the form again puts back a choice that was refused.
  attempt(chose.finally(() => (player.choices.value = { ...player.choices.value })));
}
