import type { JSX } from "preact";
import type { WatchView } from "../../../debugger/views/watches.ts";
import { attempt } from "../../messages.tsx";
import { IconButton } from "../../widgets.tsx";
import { ask } from "../link.ts";
import { addWatch, breakOnWrite, goToWriter, showMemory } from "../navigation.ts";
import { setWatches, watches } from "../notes.ts";
import { classes, Editable, Empty, Entry, Strip, usePrevious } from "../parts.tsx";
import { useView } from "../views.ts";

export function Watches(): JSX.Element {
  const expressions = watches.value;
  return (
    <>
      <Strip>
        <Entry label="Add a watch" placeholder="Add a watch" onEnter={addWatch} />
      </Strip>
      {expressions.length === 0 && (
        <Empty>
          A symbol, a range such as <code>$80..$87</code>, or a value such as <code>[$80] + x</code>
        </Empty>
      )}
      <ul class="scroll rows">
        {expressions.map((expression) => (
          <Watch key={expression} expression={expression} />
        ))}
      </ul>
    </>
  );
}

function Watch({ expression }: { expression: string }): JSX.Element {
  const { text, decimal, range, failed }: WatchView = useView("watch", expression) ?? { text: "" };
  const before = usePrevious(text, text, useView("status")?.cycles);
  const changed = before !== "" && before !== text;
  return (
    <li class="row watch">
      <button
        class="name"
        title={expression}
        onClick={() => range && attempt(showMemory(range, range.length))}
      >
        {expression}
      </button>
      {range ? (
        <Editable
          label={`Value of ${expression}`}
          onEnter={(value) => ask("assign", range, value)}
          {...{ text, changed }}
        />
      ) : (
        <span class={classes({ value: true, changed, failed })} title={text}>
          {text}
        </span>
      )}
      <small>{decimal}</small>
      <span class="tools">
        {range && (
          <>
            <IconButton
              icon="history"
              label={`Who wrote ${expression}?`}
              onClick={() => attempt(goToWriter(range, range.length))}
            />
            <IconButton
              icon="breakpoint"
              label={`Break when ${expression} is written`}
              onClick={() => breakOnWrite(expression)}
            />
          </>
        )}
        <IconButton
          icon="close"
          label={`Stop watching ${expression}`}
          onClick={() => setWatches(watches.value.filter((other) => other !== expression))}
        />
      </span>
    </li>
  );
}
