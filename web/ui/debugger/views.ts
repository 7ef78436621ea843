/** Live views for panels. The worker makes only those that a mounted component is using. */

import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ViewArguments, ViewName, ViewOf } from "../../debugger/views/index.ts";
import { attempt } from "../messages.tsx";
import { ask } from "./link.ts";

interface Subscription {
  view: Signal<unknown>;
  users: number;
}

/** By their requests in JSON. */
const subscriptions = new Map<string, Subscription>();
let sending = false;
let changed = false;

export function receiveViews(views: ReadonlyMap<string, unknown>): void {
  for (const [key, { view }] of subscriptions) if (views.has(key)) view.value = views.get(key);
}

/** One list is on its way at a time, so scrolling cannot pile up work for the worker. */
async function sendWants(): Promise<void> {
  changed = true;
  if (sending) return;
  sending = true;
  try {
    while (await Promise.resolve(changed)) {
      changed = false;
      for (const [key, { users }] of subscriptions) if (users === 0) subscriptions.delete(key);
      await ask(
        "want",
        [...subscriptions.keys()].map((key) => JSON.parse(key)),
      );
    }
  } finally {
    sending = false;
  }
}

/** For a fresh start: what was asked as the debugger last closed will never be answered. */
export function forgetViews(): void {
  subscriptions.clear();
  sending = false;
}

/** When its arguments change, it goes on giving the old view until the new one comes. */
export function useView<N extends ViewName>(
  name: N,
  ...args: ViewArguments<N>
): ViewOf<N> | undefined {
  const key = JSON.stringify([name, ...args]);
  const subscription = useMemo(() => {
    return subscriptions.get(key) ?? subscriptions.set(key, { view: signal(), users: 0 }).get(key)!;
  }, [key]);
  useLayoutEffect(() => {
    const count = (change: number): void => {
      subscription.users += change;
      attempt(sendWants());
    };
    count(1);
    return () => count(-1);
  }, [subscription]);
  const latest = useRef<unknown>(undefined);
  const { value } = subscription.view;
  if (value !== undefined) latest.current = value;
  return latest.current as ViewOf<N> | undefined;
}
