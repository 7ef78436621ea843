/** Short notices at the edge of the page. News goes away by itself, and an error stays until closed. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { InputError } from "../emulator/errors.ts";
import { IconButton } from "./widgets.tsx";

const NEWS_MILLISECONDS = 3000;
const MOST_MESSAGES = 3;

interface Message {
  text: string;
  isError: boolean;
  offer?: { label: string; accept(): Promise<unknown> };
}

const messages = signal<readonly Message[]>([]);

function show(message: Message): void {
  const others = messages.value.filter(({ text }) => text !== message.text);
  messages.value = [...others, message].slice(-MOST_MESSAGES);
}

function dismiss(message: Message): void {
  messages.value = messages.value.filter((other) => other !== message);
}

export function clearMessages(): void {
  messages.value = [];
}

export function inform(text: string, offer?: Message["offer"]): void {
  const message = { text, offer, isError: false };
  show(message);
  if (!offer) setTimeout(() => dismiss(message), NEWS_MILLISECONDS);
}

export function complain(error: unknown): void {
  if (error instanceof InputError) return show({ text: error.message, isError: true });
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  show({ text: `beam65 went wrong: ${cause}`, isError: true });
}

/** Lets work go on in the background, and shows the user if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(complain);
}

export function Messages(): JSX.Element {
  return (
    <div class="messages" aria-live="polite">
      {messages.value.map((message) => (
        <MessageView key={message.text} message={message} />
      ))}
    </div>
  );
}

function MessageView({ message }: { message: Message }): JSX.Element {
  const { text, isError, offer } = message;
  function accept(): void {
    dismiss(message);
    attempt(offer!.accept());
  }
  return (
    <div class={isError ? "message error" : "message"} role={isError ? "alert" : "status"}>
      <span>{text}</span>
      {offer && (
        <button class="button" onClick={accept}>
          {offer.label}
        </button>
      )}
      {(isError || offer) && (
        <IconButton icon="close" label="Dismiss" onClick={() => dismiss(message)} />
      )}
    </div>
  );
}
