import type { JSX } from "preact";
import { Flag } from "../../../../abi/core.ts";
import { dollar } from "../../../debugger/format.ts";
import type { Status } from "../../../debugger/index.ts";
import { hex } from "../../../emulator/bytes.ts";
import type { RegisterName } from "../../../emulator/events.ts";
import { ask, paused, tell } from "../link.ts";
import { classes, Editable, usePrevious } from "../parts.tsx";
import { useView } from "../views.ts";

const REGISTERS: RegisterName[] = ["a", "x", "y", "sp", "pc"];
const FLAGS = (["N", "V", "D", "I", "Z", "C"] as const).map((name) => [name, Flag[name]] as const);

export function Registers(): JSX.Element | null {
  const status = useView("status");
  return status ? <Cpu status={status} /> : null;
}

function Cpu({ status }: { status: Status }): JSX.Element {
  const { registers, cycles, frames, beam, cpu, arm } = status;
  const state = arm === undefined ? cpu : "waiting for the ARM";
  const previous = usePrevious(status, cycles, JSON.stringify(registers));
  const before = paused.value ? previous.registers : registers;
  const elapsed = paused.value ? cycles - previous.cycles : 0;
  return (
    <div class="scroll cpu">
      <div class="registers">
        {REGISTERS.map((name) => (
          <div key={name} title={String(registers[name])}>
            <small>{name.toUpperCase()}</small>
            <Editable
              label={`Register ${name.toUpperCase()}`}
              text={dollar(registers[name], name === "pc" ? 4 : 2)}
              changed={name !== "pc" && registers[name] !== before[name]}
              onEnter={(text) => ask("setRegister", name, text)}
            />
          </div>
        ))}
      </div>
      <div class="flags">
        {FLAGS.map(([name, bit]) => (
          <button
            key={name}
            class={classes({
              flag: true,
              on: registers.p & bit,
              changed: (registers.p ^ before.p) & bit,
            })}
            aria-label={`Flag ${name}`}
            aria-pressed={(registers.p & bit) !== 0}
            onClick={() => tell("setRegister", "p", `p ^ ${bit}`)}
          >
            {name}
          </button>
        ))}
        <small>{cpu === "running" ? `P=$${hex(registers.p, 2)}` : state}</small>
      </div>
      <dl class="fields">
        <dt>Cycle</dt>
        <dd>
          <span data-testid="cycle">{cycles.toLocaleString("en")}</span>
          {elapsed !== 0 && (
            <small>{elapsed.toLocaleString("en", { signDisplay: "always" })}</small>
          )}
        </dd>
        <dt>Beam</dt>
        <dd>
          frame {frames}, line {beam.line}+{beam.cycle}
        </dd>
      </dl>
    </div>
  );
}
