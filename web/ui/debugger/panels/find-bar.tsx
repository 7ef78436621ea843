/** The Source panel's search box, and the keys that work it. */

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../../emulator/english.ts";
import { Icon } from "../../icons.tsx";
import { Strip } from "../parts.tsx";
import type { Editor } from "./editor.ts";
import type { Matches } from "./finder.ts";

const text = signal("");
/** Set while the box is open. Each request is a new object, so asking again takes the focus again. */
const opened = signal<object | undefined>(undefined);

interface FindProps {
  /** There is none while the code on show has no source. */
  editor: Editor | undefined;
}

function open(editor: Editor | undefined): void {
  text.value = editor?.selectedText || text.value;
  opened.value = {};
}

function close(editor: Editor | undefined): void {
  opened.value = undefined;
  editor?.focus();
}

/** What a key does to the search, if anything. */
function actionOf(event: KeyboardEvent, editor: Editor | undefined): (() => void) | undefined {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const command = (ctrlKey || metaKey) && !altKey ? key.toLowerCase() : undefined;
  if (command === "f" && !shiftKey && editor) return () => open(editor);
  if (!opened.value) return undefined;
  if (key === "F3" || command === "g") return () => editor?.finder.move(shiftKey ? -1 : 1);
  return key === "Escape" ? () => close(editor) : undefined;
}

/** It also takes the search's keys, unless the focus is in a dialog or in another panel. */
export function FindButton({ editor }: FindProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const owner = (event.target as Element).closest(".panel, dialog");
      if (event.defaultPrevented || (owner && !owner.contains(button.current))) return;
      const action = actionOf(event, editor);
      if (action) event.preventDefault();
      action?.();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [editor]);
  return (
    <button
      ref={button}
      class="quiet"
      title="Find in this file (Ctrl+F)"
      aria-pressed={opened.value !== undefined}
      disabled={!editor && !opened.value}
      onClick={() => (opened.value ? close(editor) : open(editor))}
    >
      Find
    </button>
  );
}

function tally({ count, selected }: Matches): string {
  if (selected > 0) return `${selected} of ${count}`;
  return count === 0 ? "No matches" : counted(count, "match", "matches");
}

export function FindBar({
  editor,
  matches,
}: FindProps & { matches: Signal<Matches> }): JSX.Element | null {
  const input = useRef<HTMLInputElement>(null);
  const request = opened.value;
  useLayoutEffect(() => editor?.finder.mark(request ? text.value : ""), [editor, request]);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [request]);
  if (!request) return null;
  const move = (direction: 1 | -1): void => editor?.finder.move(direction);
  return (
    <Strip>
      <span class="entry">
        <input
          ref={input}
          aria-label="Find in source"
          placeholder="Find in this file"
          spellcheck={false}
          autocomplete="off"
          value={text.value}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
            editor?.finder.seek(text.value);
          }}
          onKeyDown={({ key, shiftKey }) => key === "Enter" && move(shiftKey ? -1 : 1)}
        />
      </span>
      <small class="tally" role="status" aria-label="Matches">
        {editor && text.value && tally(matches.value)}
      </small>
      <button
        class="quiet"
        aria-label="Previous match"
        title="Previous (Shift+Enter)"
        onClick={() => move(-1)}
      >
        <Icon name="back" />
      </button>
      <button class="quiet" aria-label="Next match" title="Next (Enter)" onClick={() => move(1)}>
        <Icon name="next" />
      </button>
      <button
        class="quiet"
        aria-label="Close search"
        title="Close (Escape)"
        onClick={() => close(editor)}
      >
        <Icon name="close" />
      </button>
    </Strip>
  );
}
