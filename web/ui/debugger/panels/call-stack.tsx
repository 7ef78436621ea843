import type { JSX } from "preact";
import type { ProgramPlace } from "../../../debugger/interpreter.ts";
import { chosenCall, frameChoice } from "../chosen-call.ts";
import { paused } from "../link.ts";
import { showCode } from "../navigation.ts";
import { classes, CodeLink, Empty } from "../parts.tsx";
import { useView } from "../views.ts";

/** A running machine's stack would be a blur, and watching it has a cost. */
export function CallStack(): JSX.Element {
  return paused.value ? <Stack /> : <Empty>Shown when the machine stops.</Empty>;
}

function Stack(): JSX.Element {
  const place = useView("interpreted");
  if (useView("stop")?.isAtPrompt) return <Empty>The BASIC program is not running.</Empty>;
  return (
    <ul class="scroll rows">
      {!place?.isInFront && <Callers />}
      {place && <ProgramFrames place={place} />}
    </ul>
  );
}

function Callers(): JSX.Element {
  const here = useView("status")?.location;
  const callers = useView("stack") ?? [];
  const shown = useView("depth", frameChoice.value) ?? 0;
  const choose = (depth: number) => () => (chosenCall.value = depth);
  return (
    <>
      {here && (
        <li class={classes({ row: true, current: true, chosen: shown === 0 })} onClick={choose(0)}>
          <CodeLink point={here} />
        </li>
      )}
      {callers.map((caller, i) => (
        <li
          key={caller.sp}
          class={classes({ row: true, guessed: caller.guessed, chosen: shown === i + 1 })}
          title={caller.guessed ? "Inferred from the stack's content" : undefined}
          onClick={choose(i + 1)}
        >
          {caller.kind !== "call" && <span class="flag on">{caller.kind.toUpperCase()}</span>}
          <CodeLink point={caller} />
        </li>
      ))}
    </>
  );
}

/** The BASIC line, and then the GOSUBs and FORs that it is inside. */
function ProgramFrames({ place }: { place: ProgramPlace }): JSX.Element {
  const { line, frames, isInFront } = place;
  return (
    <>
      {[{ ...line, text: isInFront ? "Now at" : "BASIC is at" }, ...frames].map((frame, i) => (
        <li key={i} class={classes({ row: true, current: isInFront && i === 0 })}>
          <button class="code-link" title={frame.text} onClick={() => showCode(frame)}>
            <span>{frame.text}</span> <small>line {frame.number}</small>
          </button>
        </li>
      ))}
    </>
  );
}
