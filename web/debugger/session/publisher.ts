/** Makes the views that visible panels want, often enough to look live and seldom enough to be cheap. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { LOGGED_VIEWS, makeView, type ViewRequest } from "../views/index.ts";

const LIVE_MILLISECONDS = 100;
/** While the machine runs, views get no more than this share of its thread's time. */
const TIME_SHARE = 0.1;

/** Where views go. Each key is the view's request in JSON, and each write replaces the last. */
export interface ViewSink {
  write(views: [key: string, view: unknown][]): void;
}

export class Publisher {
  private requests: readonly ViewRequest[] = [];
  private due = 0;
  /** The last views were made from the trace, so the next probably will be. */
  private readsTrace = false;

  constructor(private readonly sink: ViewSink) {}

  private get needsLogs(): boolean {
    return this.requests.some(([name]) => LOGGED_VIEWS.includes(name));
  }

  get isDue(): boolean {
    return performance.now() >= this.due;
  }

  want(requests: readonly ViewRequest[]): void {
    this.requests = requests;
  }

  /** Call it between frames. If the views are due but need a trace, it has the next frame make one. */
  isReady(debug: Debugger): boolean {
    if (!this.isDue) return false;
    const isWaiting = this.readsTrace && !debug.logs.haveTrace;
    debug.logging = isWaiting;
    return !isWaiting;
  }

  publish(debug: Debugger): void {
    const began = performance.now();
    const { looks } = debug.logs;
    debug.logging = false;
    debug.marking = this.needsLogs;
    this.sink.write(this.requests.flatMap((request) => attempt(debug, request)));
    this.readsTrace = debug.logs.looks !== looks;
    const cost = performance.now() - began;
    this.due = began + Math.max(LIVE_MILLISECONDS, cost / TIME_SHARE);
  }
}

/** A request can outlive the machine that it made sense for, and then goes unanswered. */
function attempt(debug: Debugger, request: ViewRequest): [key: string, view: unknown][] {
  try {
    return [[JSON.stringify(request), makeView(debug, request)]];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
