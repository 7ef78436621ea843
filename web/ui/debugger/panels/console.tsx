/**
 * The command language of `beam65 debug`. Up and down recall lines, Tab completes a command, and
 * Escape interrupts.
 */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { z } from "zod/mini";
import { attempt } from "../../messages.tsx";
import { ask, subject, tell } from "../link.ts";
import { useScrolledToEnd } from "../parts.tsx";
import { recall, remember } from "../stored.ts";

const MOST_ITEMS = 200;
const MOST_HISTORY = 100;

type Kind = "command" | "reply" | "failed";

let lastId = 0;
const items = signal<readonly { id: number; kind: Kind; text: string }[]>([]);
let history = recall("history", z.array(z.string())) ?? [];

export function print(kind: Kind, text: string): void {
  items.value = [...items.value.slice(1 - MOST_ITEMS), { id: ++lastId, kind, text }];
}

async function execute(line: string): Promise<void> {
  history = [...history.filter((other) => other !== line), line].slice(-MOST_HISTORY);
  remember("history", history);
  print("command", line);
  const reply = await ask("execute", line);
  if (reply?.text) print("error" in reply.data ? "failed" : "reply", reply.text);
}

export function Console(): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  /** How many lines back the recalled one is. */
  const age = useRef(0);
  useScrolledToEnd(log, items.value);

  function onKeyDown(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement;
    const line = input.value.trim();
    const older = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const completion = line && subject.value?.commandNames.find((name) => name.startsWith(line));
    if (older) {
      age.current = Math.max(0, Math.min(age.current + older, history.length));
      input.value = history[history.length - age.current] ?? "";
    } else if (event.key === "Tab" && completion && completion !== line) {
      input.value = `${completion} `;
    } else if (event.key === "Enter" && line) {
      [input.value, age.current] = ["", 0];
      attempt(execute(line));
    } else if (event.key === "Escape") {
      tell("cancel");
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <>
      <div class="scroll log" role="log" ref={log}>
        {items.value.map(({ id, kind, text }) => (
          <pre key={id} class={kind}>
            {text}
          </pre>
        ))}
      </div>
      <input
        class="prompt"
        aria-label="Command"
        placeholder="Type a command, or help"
        spellcheck={false}
        autocomplete="off"
        onKeyDown={onKeyDown}
      />
    </>
  );
}
