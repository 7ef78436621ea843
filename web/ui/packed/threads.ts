/** The build calls these wherever the player starts a worker or names a worklet. */

import { contents } from "./contents.ts";
import { link } from "./link.ts";

const { code } = beam65Unpacked;

/** The worker's own code starts once the assets have come, so it never sees that message. */
export function startWorker(first: string): Worker {
  const script = `addEventListener("message", ({ data }) => {
    beam65Assets = data;
    ${link(code, first)};
  }, { once: true });`;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage(contents.assets);
  return worker;
}

/** Chromium refuses a worklet from a blob on a page that has no origin, such as a file. */
export function workletUrl(first: string): string {
  return `data:text/javascript,${encodeURIComponent(link(code, first))}`;
}
