/** Calls the methods of a service that lives in a worker. `worker/serve.ts` is the other end. */

import { InputError } from "../emulator/errors.ts";
import type { Failure, Notice, Reply, Request } from "./protocol.ts";

type Methods<Service> = Record<keyof Service, (...args: never[]) => unknown>;

interface Waiter {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export class Remote<Service extends Methods<Service>> {
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;
  private breakdown: Error | undefined;

  constructor(
    private readonly worker: Worker,
    onNotice?: (notice: Notice) => void,
  ) {
    worker.onmessage = ({ data }: MessageEvent<Reply | Notice>) =>
      data.type === "reply" ? this.settle(data) : onNotice?.(data);
    worker.onerror = ({ message }) => this.breakDown(message);
  }

  /** The buffers in `transfer` move to the worker, and are left empty here. */
  call<M extends keyof Service & string>(
    method: M,
    args: Parameters<Service[M]>,
    transfer: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<Service[M]>>> {
    const request: Request = { id: ++this.lastId, method, args };
    return new Promise((resolve, reject) => {
      if (this.breakdown) throw this.breakdown;
      this.worker.postMessage(request, transfer);
      this.waiters.set(request.id, { resolve, reject });
    });
  }

  private settle({ id, value, failure }: Reply): void {
    const waiter = this.waiters.get(id);
    this.waiters.delete(id);
    if (failure) waiter?.reject(toError(failure));
    else waiter?.resolve(value);
  }

  private breakDown(message: string | undefined): void {
    this.breakdown = new Error(message || "its worker could not be loaded; reload the page");
    for (const waiter of this.waiters.values()) waiter.reject(this.breakdown);
    this.waiters.clear();
  }
}

export function toError({ message, isInput }: Failure): Error {
  return isInput ? new InputError(message) : new Error(message);
}
