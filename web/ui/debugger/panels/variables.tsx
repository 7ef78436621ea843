/** The chosen call's parameters and locals, and the program's globals. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { frameChoice } from "../chosen-call.ts";
import { subject } from "../link.ts";
import { Empty, Strip } from "../parts.tsx";
import { PAGE_LENGTH, PageRows, ValueRow } from "../value-rows.tsx";
import { useView } from "../views.ts";

export function Variables(): JSX.Element {
  const filter = useSignal("");
  const most = useSignal(PAGE_LENGTH);
  const locals = useView("locals", frameChoice.value);
  const globals = useView("globals", filter.value.trim(), most.value);
  const part = filter.value.trim().toLowerCase();
  const hasLocals = locals?.function !== undefined;
  const none = subject.value?.listing
    ? "Each variable appears here once the program has set it."
    : "The program's symbols name no variables.";
  return (
    <>
      <Strip>
        <span class="entry">
          <input
            aria-label="Find a variable"
            placeholder="Find a variable"
            spellcheck={false}
            onInput={({ currentTarget }) => (filter.value = currentTarget.value)}
          />
        </span>
      </Strip>
      {!hasLocals && globals?.total === 0 && (
        <Empty>{part ? "No variable has that in its name." : none}</Empty>
      )}
      <ul class="scroll rows">
        {hasLocals && <li class="heading">In {locals.function}</li>}
        {locals?.variables
          .filter(({ name }) => name.toLowerCase().includes(part))
          .map((value) => (
            <ValueRow key={`${locals.function} ${locals.depth} ${value.name}`} value={value} />
          ))}
        {hasLocals && globals?.total ? <li class="heading">Globals</li> : null}
        <PageRows page={globals} onMore={() => (most.value *= 4)} />
      </ul>
    </>
  );
}
