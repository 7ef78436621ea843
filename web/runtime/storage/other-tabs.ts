/** Messages between the tabs that share one database. */

import { effect } from "@preact/signals";
import { keeping } from "./database.ts";
import { storageName } from "./name.ts";

/**
 * Returns the function that sends. A page that has no database shares nothing with other tabs, and
 * its browser may forbid it a channel too.
 */
export function talkToOtherTabs<Message>(
  subject: string,
  hear: (message: Message) => void,
): (message: Message) => void {
  let channel: BroadcastChannel | undefined;
  effect(() => {
    if (keeping.value !== "in browser") return;
    channel = new BroadcastChannel(`${storageName()}-${subject}`);
    channel.onmessage = ({ data }: MessageEvent<Message>) => hear(data);
  });
  return (message) => channel?.postMessage(message);
}
