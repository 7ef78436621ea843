/** Small pieces that several panels use. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CodePoint } from "../../debugger/index.ts";
import { addressText } from "../../debugger/names.ts";
import { InputError } from "../../emulator/errors.ts";
import { baseName } from "../../emulator/named-file.ts";
import { complain } from "../messages.tsx";
import { showCode } from "./navigation.ts";

/** As the style sheet has it. */
export const ROW_HEIGHT = 19;

export function cssColour(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

export function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

export function Strip({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="strip">{children}</div>;
}

export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="advice">{children}</p>;
}

export function lineText({ source }: Pick<CodePoint, "source">): string {
  return source ? `${baseName(source.file)}:${source.line}` : "";
}

/** A routine and line, which lead to the code. */
export function CodeLink({ point }: { point: CodePoint }): JSX.Element {
  return (
    <button class="code-link" onClick={() => showCode(point)}>
      <span>{point.label ?? addressText(point)}</span> <small>{lineText(point)}</small>
    </button>
  );
}

interface EntryProps {
  label: string;
  placeholder?: string;
  /** With this, the box edits a value in place: it takes the focus, and closes on losing it. */
  initial?: string;
  /** If this throws an `InputError`, the text stays to be corrected, with the reason beside it. */
  onEnter(text: string): Promise<unknown> | unknown;
  onClose?(byKey: boolean): void;
}

/** A line of text that Enter submits. */
export function Entry({ label, placeholder, initial, onEnter, onClose }: EntryProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const problem = useSignal("");
  useLayoutEffect(() => {
    if (initial === undefined) return;
    input.current!.value = initial;
    input.current!.focus();
    input.current!.select();
  }, []);

  async function submit(box: HTMLInputElement): Promise<void> {
    const text = box.value;
    if (text.trim() === "" && initial === undefined) return;
    try {
      await onEnter(text.trim());
      if (box.value === text) box.value = "";
      onClose?.(true);
    } catch (error) {
      if (error instanceof InputError) problem.value = error.message;
      else complain(error);
    }
  }

  return (
    <span class="entry">
      <input
        ref={input}
        aria-label={label}
        aria-invalid={problem.value !== ""}
        placeholder={placeholder}
        spellcheck={false}
        autocomplete="off"
        onInput={() => (problem.value = "")}
        onBlur={() => {
          problem.value = "";
          onClose?.(false);
        }}
        onKeyDown={(event) => {
          event.stopPropagation();
          if (event.key === "Enter") {
            // Or it would also press the button that takes the box's place.
            event.preventDefault();
            void submit(event.currentTarget);
          }
          if (event.key === "Escape") {
            onClose?.(true);
            event.currentTarget.blur();
          }
        }}
      />
      {problem.value && <span role="alert">{problem.value}</span>}
    </span>
  );
}

interface EditableProps extends Pick<EntryProps, "label" | "onEnter"> {
  text: string;
  /** What the box starts with, if that is not the text. */
  entry?: string;
  /** Shown in place of an empty text. */
  placeholder?: string;
  changed?: boolean;
}

/** A value that a click turns into a box. */
export function Editable({
  label,
  text,
  entry = text,
  placeholder,
  changed,
  onEnter,
}: EditableProps): JSX.Element {
  const editing = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const closedByKey = useRef(false);
  // The keyboard would otherwise be left nowhere, and the next Tab would start from the top.
  useLayoutEffect(() => {
    if (closedByKey.current) button.current?.focus();
    closedByKey.current = false;
  }, [editing.value]);
  function close(byKey: boolean): void {
    if (editing.value) closedByKey.current = byKey;
    editing.value = false;
  }
  if (editing.value) {
    return <Entry {...{ label, placeholder, onEnter }} initial={entry} onClose={close} />;
  }
  return (
    <button
      ref={button}
      class={classes({ editable: true, changed, blank: text === "" })}
      aria-label={label}
      onClick={() => (editing.value = true)}
    >
      {text || placeholder}
    </button>
  );
}

/** What a value was before it, or the machine's time, last changed. */
export function usePrevious<T>(value: T, ...marks: unknown[]): T {
  const kept = useRef({ marks, value, previous: value });
  const old = kept.current;
  if (marks.some((mark, i) => mark !== old.marks[i])) {
    kept.current = { marks, value, previous: old.value };
  } else {
    old.value = value;
  }
  return kept.current.previous;
}

export function useSize(element: RefObject<Element | null>): { width: number; height: number } {
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      size.value = { width: contentRect.width, height: contentRect.height };
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return size.value;
}

/** Keeps a log's last line in view as `content` changes. */
export function useScrolledToEnd(element: RefObject<Element | null>, content: unknown): void {
  const size = useSize(element);
  useLayoutEffect(
    () => element.current?.scrollTo(0, element.current.scrollHeight),
    [content, size],
  );
}
