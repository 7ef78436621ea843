/** Estimates the memory that events and the host's state take up in history. */

import type { MachineEvent } from "../events.ts";

const SLOT_BYTES = 16;
const OBJECT_BYTES = 48;
const SMALL_EVENT_BYTES = OBJECT_BYTES + 4 * SLOT_BYTES;
/** An event's place in the log, with its stamp. */
const ENTRY_BYTES = 2 * SLOT_BYTES;

/** Walking an event costs more than the rest of logging it, and a mouse makes one in every frame. */
export function weighEvent(event: MachineEvent): number {
  switch (event.type) {
    case "register":
      return ENTRY_BYTES;
    case "poke":
      return ENTRY_BYTES + SMALL_EVENT_BYTES + OBJECT_BYTES + event.bytes.length * SLOT_BYTES;
    case "text":
    case "file":
      return ENTRY_BYTES + weigh(event);
    default:
      return ENTRY_BYTES + SMALL_EVENT_BYTES;
  }
}

/** Leaves out the objects in `counted`, and adds the rest to it. */
export function weigh(value: unknown, counted?: WeakSet<object>): number {
  if (typeof value === "string") return SLOT_BYTES + value.length * 2;
  if (typeof value !== "object" || value === null || counted?.has(value)) return SLOT_BYTES;
  counted?.add(value);
  if (value instanceof ArrayBuffer) return value.byteLength;
  // The snapshots of a growing file are views of one buffer.
  if (value instanceof Uint8Array)
    return OBJECT_BYTES + (counted ? weigh(value.buffer, counted) : value.length);
  let bytes = OBJECT_BYTES;
  for (const part of partsOf(value)) bytes += weigh(part, counted);
  return bytes;
}

/** All that an object holds, enumerable or not. A getter holds nothing, and is not called. */
function partsOf(value: object): unknown[] {
  if (Array.isArray(value)) return value;
  return Object.values(Object.getOwnPropertyDescriptors(value)).map((it): unknown => it.value);
}
