/**
 * The service worker that keeps the app for use offline. It answers only for the app's own files,
 * with the headers that the host gave them, and leaves every other request to the browser.
 */

import { HASHED_FOLDER, isExtra, PAGE, type Release } from "./release.ts";
import { Shelf } from "./shelf.ts";
import type { WorkerScope } from "./worker-scope.ts";

declare const self: WorkerScope;
declare const RELEASE: Release;

/** How long the host has to answer before what is kept is used. */
const PATIENCE_MILLISECONDS = 3000;
/** The page of every release that has this worker links to it. */
const MANIFEST = "beam65.webmanifest";

const FOLDER = self.registration.scope;
const shelf = new Shelf(FOLDER, RELEASE);
/** Unknown for a moment each time that this worker wakes. */
let earlierPaths: Set<string> | undefined;
void shelf.pathsOfOtherReleases().then((paths) => (earlierPaths = paths));

self.addEventListener("install", (event) => event.waitUntil(install()));
// The tab of the first visit needs its lazy chunks too, after the host or this release has gone.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data === "extras") event.waitUntil(keepExtras());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || path === undefined || !isOurs(path)) return;
  if (path === PAGE) {
    const answer = askHost(request);
    event.waitUntil(
      answer.then((response) => response && tidyUp(response.clone(), event.resultingClientId)),
    );
    event.respondWith(latest(answer, path, ({ status }) => status < 500));
  } else if (path.startsWith(HASHED_FOLDER) && request.destination !== "worker") {
    event.respondWith(shelf.find(path).then((kept) => kept ?? fetch(request)));
  } else {
    // A thread's script never changes, but its headers must be those that the page has just had.
    event.respondWith(latest(askHost(request), path, ({ ok }) => ok));
  }
});

function pathOf(url: string): string | undefined {
  if (!url.startsWith(FOLDER)) return undefined;
  return url.slice(FOLDER.length).replace(/[?#].*/, "") || PAGE;
}

function isOurs(path: string): boolean {
  if (RELEASE.paths.includes(path)) return true;
  return earlierPaths?.has(path) ?? path.startsWith(HASHED_FOLDER);
}

/** If this fails, as while a release is half uploaded, the next visit takes it up again. */
async function install(): Promise<void> {
  await Promise.all(RELEASE.paths.filter((path) => !isExtra(path)).map((path) => shelf.keep(path)));
  const earlier = [...(await shelf.pathsOfOtherReleases())];
  if (earlier.some(isExtra)) await keepExtras();
  await self.skipWaiting();
}

function keepExtras(): Promise<unknown> {
  return Promise.allSettled(RELEASE.paths.filter(isExtra).map((path) => shelf.keep(path)));
}

/** Nothing, if the host cannot be reached. */
function askHost(request: Request): Promise<Response | undefined> {
  return fetch(request, { cache: "no-cache" }).catch(() => undefined);
}

/** The host's answer if it is good and comes soon, so that nothing stale is used while it is there. */
async function latest(
  answer: Promise<Response | undefined>,
  path: string,
  isGood: (response: Response) => boolean,
): Promise<Response> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const prompt = await Promise.race([answer, tooLate]);
  if (prompt && isGood(prompt)) return prompt;
  return (await shelf.find(path)) ?? (await answer) ?? Response.error();
}

/** Leaves if the app has left this address, and otherwise drops the releases that no tab can be running. */
async function tidyUp(page: Response, newTab: string): Promise<void> {
  const { registration, clients } = self;
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const hasGone = page.ok ? !(await page.text()).includes(MANIFEST) : page.status === 404;
  if (hasGone) {
    await registration.unregister();
    await shelf.dropAll();
  } else if (!registration.installing && !registration.waiting) {
    if (!tabs.some(({ id, url }) => id !== newTab && pathOf(url) === PAGE))
      await shelf.dropOtherReleases();
  }
}
