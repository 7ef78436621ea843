/** A worker's end of `Remote`: it answers the page's requests with the methods of a service. */

import { InputError } from "../../emulator/errors.ts";
import type { Failure, Reply, Request } from "../protocol.ts";

/** `handOver` names the buffers in an answer that the worker has no more use for. */
export function serve(service: object, handOver?: (value: unknown) => ArrayBuffer[]): void {
  self.onmessage = async ({ data: { id, method, args } }: MessageEvent<Request>) => {
    try {
      const value: unknown = await Reflect.apply(Reflect.get(service, method), service, args);
      postMessage({ type: "reply", id, value } satisfies Reply, { transfer: handOver?.(value) });
    } catch (error) {
      postMessage({ type: "reply", id, failure: toFailure(error) } satisfies Reply);
    }
  };
}

/** An error in a form that can be posted to the page. */
export function toFailure(error: unknown): Failure {
  const isInput = error instanceof InputError;
  if (!isInput) console.error(error);
  return { message: error instanceof Error ? error.message : String(error), isInput };
}
