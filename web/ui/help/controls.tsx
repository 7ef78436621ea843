/** Lists of what to press, for Help and for the games' cards. */

import type { JSX } from "preact";
import type { HelpControl } from "../../emulator/files/help.ts";
import type { Device } from "./device.ts";
import { type Layout, type Piece, spell } from "./wording.ts";

export interface Row {
  what: string;
  how: Piece[];
}

export function Spelled({ pieces }: { pieces: Piece[] }): JSX.Element {
  return <>{pieces.map((piece) => (typeof piece === "string" ? piece : <Legends of={piece} />))}</>;
}

function Legends({ of }: { of: string[] }): JSX.Element {
  return (
    <span class="keys">
      {of.map((legend) => (
        <kbd key={legend}>{legend}</kbd>
      ))}
    </span>
  );
}

export function ControlList({ rows }: { rows: Row[] }): JSX.Element {
  return (
    <dl class="controls">
      {rows.map(({ what, how }) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>
            <Spelled pieces={how} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface ProgramControlsProps {
  controls: HelpControl[];
  device: Device;
  layout: Layout;
}

export function ProgramControls({ controls, device, layout }: ProgramControlsProps): JSX.Element {
  const rows = controls.map(({ what, how, touch = how }) => ({
    what,
    how: spell(device === "touch" ? touch : how, device, layout),
  }));
  return <ControlList rows={rows} />;
}
