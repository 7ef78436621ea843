import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type Format,
  formatOf,
  FORMATS,
  withFormat,
  withoutFormat,
} from "../../../debugger/values/formats.ts";
import { IconButton } from "../../widgets.tsx";
import { frameChoice } from "../chosen-call.ts";
import { subject } from "../link.ts";
import { addWatch } from "../navigation.ts";
import { setWatches, watches } from "../notes.ts";
import { Empty, Entry, Strip } from "../parts.tsx";
import { ValueRow } from "../value-rows.tsx";
import { useView } from "../views.ts";

export function Watches(): JSX.Element {
  const expressions = watches.value;
  const hasListing = subject.value?.listing !== undefined;
  return (
    <>
      <Strip>
        <Entry label="Add a watch" placeholder="Add a watch" onEnter={addWatch} />
      </Strip>
      {expressions.length === 0 && hasListing && (
        <Empty>
          A variable such as <code>A$</code> or <code>B(I,2)</code>, or a value such as{" "}
          <code>LEN(A$)+1</code>
        </Empty>
      )}
      {expressions.length === 0 && !hasListing && (
        <Empty>
          A symbol, a variable such as <code>balls[1].x</code>, a range such as{" "}
          <code>$80..$87</code>, or a value such as <code>[$80] + x</code>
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

/** A new format makes a new row, which takes over the keyboard's focus. */
let reformatted: string | undefined;

/** A watch's format is the end of its text, so it is stored with it. */
function Watch({ expression }: { expression: string }): JSX.Element {
  const view = useView("watch", expression, frameChoice.value) ?? { text: "" };
  const name = withoutFormat(expression);
  const replace = (...by: string[]): void =>
    setWatches(watches.value.flatMap((other) => (other === expression ? by : other)));
  const menu = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (reformatted !== expression) return;
    reformatted = undefined;
    menu.current!.focus();
  });
  const tools = (
    <>
      <select
        aria-label={`Format of ${name}`}
        title="Format"
        value={formatOf(expression) ?? ""}
        ref={menu}
        onChange={({ currentTarget }) => {
          reformatted = withFormat(name, (currentTarget.value || undefined) as Format);
          replace(reformatted);
        }}
      >
        <option value="">auto</option>
        {FORMATS.map((format) => (
          <option key={format}>{format}</option>
        ))}
      </select>
      <IconButton icon="close" label={`Stop watching ${name}`} onClick={() => replace()} />
    </>
  );
  return <ValueRow value={{ ...view, name, expression }} tools={tools} />;
}
