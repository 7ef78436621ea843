/** Short notices at the edge of the page. News goes away by itself, and an error stays until closed. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { InputError } from "../emulator/errors.ts";
import { DECIDING_MILLISECONDS, type Lifetime, type Offer } from "../runtime/messenger.ts";
import { IconButton } from "./widgets.tsx";

const MILLISECONDS: Partial<Record<Lifetime, number>> = {
  glance: 3000,
  while: DECIDING_MILLISECONDS,
  grace: DECIDING_MILLISECONDS,
};
const MOST_MESSAGES = 4;

interface Message {
  text: string;
  isError: boolean;
  offers: Offer[];
  lifetime: Lifetime;
}

const messages = signal<readonly Message[]>([]);

function show(message: Message): void {
  const others = messages.value.filter(({ text }) => text !== message.text);
  messages.value = [...others, message].slice(-MOST_MESSAGES);
  const milliseconds = MILLISECONDS[message.lifetime];
  if (milliseconds) setTimeout(() => dismiss(message), milliseconds);
}

function dismiss(message: Message): void {
  messages.value = messages.value.filter((other) => other !== message);
}

/** Takes away the message that makes this offer, if it is still there. */
export function withdraw(offer: Offer | undefined): void {
  messages.value = messages.value.filter(({ offers }) => !offers.some((other) => other === offer));
}

export function endRun(): void {
  messages.value = messages.value.filter(
    ({ lifetime }) => lifetime === "grace" || lifetime === "page",
  );
}

export function inform(
  text: string,
  offers: Offer[] = [],
  lifetime: Lifetime = offers.length > 0 ? "run" : "glance",
): void {
  show({ text, offers, lifetime, isError: false });
}

export function complain(error: unknown, offers: Offer[] = []): void {
  const isInput = error instanceof InputError;
  if (!isInput) console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  const text = isInput ? cause : `beam65 went wrong: ${cause}`;
  show({ text, offers, lifetime: "run", isError: true });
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
  const { text, isError, offers, lifetime } = message;
  function accept(offer: Offer): void {
    dismiss(message);
    attempt(offer.accept());
  }
  return (
    <div class={isError ? "message error" : "message"} role={isError ? "alert" : "status"}>
      <span>{text}</span>
      {lifetime !== "glance" && (
        <div class="answers">
          {offers.map((offer) => (
            <button key={offer.label} class="button" onClick={() => accept(offer)}>
              {offer.label}
            </button>
          ))}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(message)} />
        </div>
      )}
    </div>
  );
}
