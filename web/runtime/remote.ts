/** Calls between the page and a worker, by birpc. They arrive in the order in which they were made. */

import { type BirpcReturn, createBirpc } from "birpc";
import { InputError } from "../emulator/errors.ts";

/** `$call` waits for the answer, however long that takes, and `$callEvent` wants none. */
export type Remote<Service extends object> = BirpcReturn<Service, object, false>;

/** A `Worker` in the page, and `self` in the worker. */
export interface Port extends Pick<Worker, "addEventListener"> {
  postMessage(message: unknown, options: StructuredSerializeOptions): void;
}

/** An error in a form that keeps its kind when it is posted. */
export interface Failure {
  message: string;
  isInput: boolean;
}

/**
 * Joins two ends that have the same `name`, and answers the other's calls with `service`.
 * `transfer` picks the buffers in a message that should move, and be left empty here.
 */
export function connect<Far extends object>(
  port: Port,
  name: string,
  service: object = {},
  transfer: (message: unknown) => ArrayBuffer[] = () => [],
): Remote<Far> {
  let breakdown: Error | undefined;
  const remote = createBirpc<Far, object, false>(service, {
    proxify: false,
    bind: "functions",
    timeout: -1,
    on: (receive) =>
      port.addEventListener("message", ({ data }) => data.name === name && receive(data)),
    post(message) {
      if (breakdown) throw breakdown;
      port.postMessage({ ...message, name }, { transfer: transfer(message) });
    },
    // `e` is what a call has thrown.
    serialize: (message) => ({ ...message, e: message.e && toFailure(message.e) }),
    deserialize: (message) => ({ ...message, e: message.e && toError(message.e) }),
    // When an answer cannot be cloned, this has birpc send that error in its place.
    onGeneralError: (_, answered) => answered !== undefined,
  });
  // Only the page's end, which has the `Worker`, gives up on the other.
  if (!("terminate" in port)) return remote;
  port.addEventListener("error", ({ message }) => {
    breakdown = new Error(message || "its worker could not be loaded; reload the page");
    remote.$rejectPendingCalls(({ reject }) => reject(breakdown));
  });
  return remote;
}

export function toFailure(error: unknown): Failure {
  const isInput = error instanceof InputError;
  if (!isInput) console.error(error);
  return { message: error instanceof Error ? error.message : String(error), isInput };
}

export function toError({ message, isInput }: Failure): Error {
  return isInput ? new InputError(message) : new Error(message);
}
