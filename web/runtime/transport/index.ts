/** Gives each thread its end of the way that this page allows. */

import type { Port } from "../remote.ts";
import { SHARES_MEMORY } from "../sharing.ts";
import type { Receiver, Sender } from "./ends.ts";
import { PostedReceiver, PostedSender } from "./posted.ts";
import { sharedReceiver, sharedSender } from "./shared.ts";

export function openSender(port: Port): Sender {
  return SHARES_MEMORY ? sharedSender : new PostedSender(port);
}

export function openReceiver(port: Port): Receiver {
  return SHARES_MEMORY ? sharedReceiver : new PostedReceiver(port);
}
