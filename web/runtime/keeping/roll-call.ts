/** Tells a recording that another tab is still making from one whose page has gone. */

import { talkToOtherTabs } from "../storage/other-tabs.ts";

/** Web Locks would need no wait, but a page that comes over plain http has none. */
const ANSWER_MILLISECONDS = 1000;

const own: string[] = [];
const claimed = new Set<string>();

const send = talkToOtherTabs<"who is there?" | string[]>("recordings", (message) => {
  if (message === "who is there?") send(own);
  else for (const id of message) claimed.add(id);
});

/** It is this page's for as long as the page lives. */
export function claim(id: string): void {
  own.push(id);
}

/** Those of `ids` that no page answers for. */
export async function unclaimed(ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  send("who is there?");
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MILLISECONDS));
  return ids.filter((id) => !claimed.has(id) && !own.includes(id));
}
