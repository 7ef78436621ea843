/** A value as a row that opens to show its fields or elements, for the Variables and Watches panels. */

import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { rangeText } from "../../debugger/names.ts";
import { withoutFormat } from "../../debugger/values/formats.ts";
import type { NamedValue, Page } from "../../debugger/values/view.ts";
import { attempt } from "../messages.tsx";
import { IconButton } from "../widgets.tsx";
import { frameChoice } from "./chosen-call.ts";
import { change } from "./editing.ts";
import { tell } from "./link.ts";
import { addWatch, goToValueWriter, showMemory, showPanel } from "./navigation.ts";
import { classes, Editable, usePrevious } from "./parts.tsx";
import { useView } from "./views.ts";

export const PAGE_LENGTH = 50;

/** The expressions of the rows that are open. They stay so while their panel is hidden. */
const opened = signal<ReadonlySet<string>>(new Set());

function toggle(expression: string): void {
  const next = new Set(opened.value);
  if (!next.delete(expression)) next.add(expression);
  opened.value = next;
}

interface RowProps {
  value: NamedValue;
  level?: number;
  /** A watch has its own in place of the button that makes a watch. */
  tools?: ComponentChildren;
}

export function ValueRow({ value, level = 0, tools }: RowProps): JSX.Element {
  const { name, expression, text, type, note, entry, range, members, failed } = value;
  const subject = withoutFormat(expression);
  const before = usePrevious(failed ? "" : text, text, useView("status")?.cycles);
  const changed = before !== "" && before !== text && !failed;
  const isOpen = members !== undefined && opened.value.has(subject);
  return (
    <>
      <li class="row variable" style={{ "--level": level }}>
        {members ? (
          <button
            class="opener"
            aria-label={`Inside ${subject}`}
            aria-expanded={isOpen}
            onClick={() => toggle(subject)}
          />
        ) : (
          <span class="opener" />
        )}
        <button
          class="name"
          title={[type, subject, range && `at ${rangeText(range)}`].filter(Boolean).join(" ")}
          onClick={() => range && attempt(showMemory(range, range.length))}
        >
          {name}
        </button>
        <span class="reading" title={note ? `${text}\n${note}` : text}>
          {entry === undefined ? (
            <span
              class={classes({ value: true, changed, failed })}
              aria-label={`Value of ${subject}`}
            >
              {text}
            </span>
          ) : (
            <Editable
              label={`Value of ${subject}`}
              onEnter={(typed) => change("assign", expression, typed, frameChoice.value)}
              {...{ text, entry, changed }}
            />
          )}
          <small>{note}</small>
        </span>
        <span class="tools">
          {range && (
            <>
              <IconButton
                icon="history"
                label={`Who wrote ${subject}?`}
                onClick={() => attempt(goToValueWriter(subject, range))}
              />
              <IconButton
                icon="breakpoint"
                label={`Break when ${subject} is written`}
                onClick={() => {
                  tell("breakOnValue", subject, range);
                  showPanel("Breakpoints");
                }}
              />
            </>
          )}
          {tools ?? (
            <IconButton
              icon="pick"
              label={`Watch ${subject}`}
              onClick={() => addWatch(expression)}
            />
          )}
        </span>
      </li>
      {isOpen && <Members expression={expression} level={level + 1} />}
    </>
  );
}

function Members({ expression, level }: { expression: string; level: number }): JSX.Element {
  const most = useSignal(PAGE_LENGTH);
  const page = useView("members", expression, frameChoice.value, most.value);
  return <PageRows page={page} level={level} onMore={() => (most.value *= 4)} />;
}

interface PageProps {
  page: Page | undefined;
  level?: number;
  onMore(): void;
}

export function PageRows({ page, level = 0, onMore }: PageProps): JSX.Element {
  const { values = [], total = 0 } = page ?? {};
  return (
    <>
      {values.map((value) => (
        <ValueRow key={value.expression} value={value} level={level} />
      ))}
      {total > values.length && (
        <li class="row variable" style={{ "--level": level }}>
          <span class="opener" />
          <button class="link" onClick={onMore}>
            {total - values.length} more…
          </button>
        </li>
      )}
    </>
  );
}
