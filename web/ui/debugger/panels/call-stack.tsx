import type { JSX } from "preact";
import { chosenCall, frameChoice } from "../chosen-call.ts";
import { paused } from "../link.ts";
import { classes, CodeLink, Empty } from "../parts.tsx";
import { useView } from "../views.ts";

/** A running machine's stack would be a blur, and watching it has a cost. */
export function CallStack(): JSX.Element {
  return paused.value ? <Callers /> : <Empty>Shown when the machine stops.</Empty>;
}

function Callers(): JSX.Element {
  const here = useView("status")?.location;
  const callers = useView("stack") ?? [];
  const shown = useView("depth", frameChoice.value) ?? 0;
  const choose = (depth: number) => () => (chosenCall.value = depth);
  return (
    <ul class="scroll rows">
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
    </ul>
  );
}
