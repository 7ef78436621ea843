import type { JSX } from "preact";
import { paused } from "../link.ts";
import { CodeLink, Empty } from "../parts.tsx";
import { useView } from "../views.ts";

/** A running machine's stack would be a blur, and watching it has a cost. */
export function CallStack(): JSX.Element {
  return paused.value ? <Callers /> : <Empty>Shown when the machine stops.</Empty>;
}

function Callers(): JSX.Element {
  const here = useView("status")?.location;
  const callers = useView("stack") ?? [];
  return (
    <ul class="scroll rows">
      {here && (
        <li class="row current">
          <CodeLink point={here} />
        </li>
      )}
      {callers.map((caller) => (
        <li
          key={caller.sp}
          class={caller.guessed ? "row guessed" : "row"}
          title={caller.guessed ? "Inferred from the stack's content" : undefined}
        >
          {caller.kind !== "call" && <span class="flag on">{caller.kind.toUpperCase()}</span>}
          <CodeLink point={caller} />
        </li>
      ))}
    </ul>
  );
}
