/** The page's dealings with service workers: ours, the one of earlier releases, and anyone else's. */

import type { ReadonlySignal } from "@preact/signals";
import { ISOLATION_WORKER, OFFLINE_WORKER } from "./release.ts";

/** There are none over plain http, and a sandboxed frame may not even ask. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function isOurIsolationWorker(worker: ServiceWorker | null | undefined): boolean {
  return worker?.scriptURL === new URL(ISOLATION_WORKER, location.href).href;
}

/** Returns whether this page came through an earlier release's isolating worker, and that is now gone. */
export async function removeIsolationWorker(): Promise<boolean> {
  const workers = serviceWorkers();
  if (!workers || !isOurIsolationWorker(workers.controller)) return false;
  const find = async (): Promise<ServiceWorkerRegistration | undefined> => {
    const registration = await workers.getRegistration();
    return isOurIsolationWorker(registration?.active) ? registration : undefined;
  };
  try {
    await (await find())?.unregister();
    return !(await find());
  } catch {
    // It stays, and so goes on serving this page.
    return false;
  }
}

/**
 * A page that came through that worker could start no more threads, whose scripts would lack the
 * headers that it has. For the same reason, one of the site's own would now refuse us as its frame.
 */
export function reloadIsolatedPages(page: Window = window): void {
  const outer = page.frameElement?.ownerDocument.defaultView;
  if (outer && isOurIsolationWorker(outer.navigator.serviceWorker.controller))
    reloadIsolatedPages(outer);
  else page.location.reload();
}

/** What only authors need is large, so it is kept once `isAuthoring`, or once the app is installed. */
export async function keepForOffline(isAuthoring: ReadonlySignal<boolean>): Promise<void> {
  const workers = serviceWorkers();
  if (!workers || !isVisitToApp() || !isOurs(await workers.getRegistration())) return;
  const registration = await workers.register(OFFLINE_WORKER, { updateViaCache: "none" });
  const keepExtras = (): void =>
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage("extras");
  isAuthoring.subscribe((is) => is && keepExtras());
  addEventListener("appinstalled", keepExtras);
  if (matchMedia("(display-mode: standalone)").matches) keepExtras();
}

/**
 * One who plays an embedded game has not come for the app, and the command's program needs the
 * command. If our page has been renamed, the folder's own page is someone else's.
 */
function isVisitToApp(): boolean {
  const query = new URLSearchParams(location.search);
  const isGuest = window.top !== window || query.has("embed") || query.has("local");
  return import.meta.env.PROD && !isGuest && /\/(index\.html)?$/.test(location.pathname);
}

/** Our worker would replace any other in this folder, or take the folder's pages from one above. */
function isOurs(registration: ServiceWorkerRegistration | undefined): boolean {
  const { installing, waiting, active } = registration ?? {};
  return [installing, waiting, active].every(
    (worker) =>
      !worker || worker.scriptURL.endsWith(`/${OFFLINE_WORKER}`) || isOurIsolationWorker(worker),
  );
}
