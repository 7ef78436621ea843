/**
 * Shared memory is given only to a page that is isolated from other sites, which takes HTTP
 * headers. Where the host sends none, a service worker adds them and the page loads once more.
 */

/** Why the page cannot have shared memory. */
export type Obstacle = "insecure" | "framed" | "no-service-worker" | "unsupported";

const SERVICE_WORKER = "isolation-worker.js";
/** Set across the one reload, so that a page which is still not isolated gives up. */
const RELOADED = "beam65-reloaded-for-isolation";

/** Gives `undefined` if shared memory is to hand. If it reloads the page, it never settles. */
export async function obtainSharedMemory(): Promise<Obstacle | undefined> {
  if (globalThis.crossOriginIsolated) {
    takeReloadMark();
    return undefined;
  }
  if (!isSecureContext) return "insecure";
  const framed = window.top !== window;
  if (takeReloadMark()) return framed ? "framed" : "unsupported";
  try {
    await navigator.serviceWorker.register(SERVICE_WORKER);
    await navigator.serviceWorker.ready;
    sessionStorage.setItem(RELOADED, "yes");
  } catch {
    return framed ? "framed" : "no-service-worker";
  }
  location.reload();
  return new Promise(() => {});
}

function takeReloadMark(): boolean {
  try {
    const marked = sessionStorage.getItem(RELOADED) !== null;
    sessionStorage.removeItem(RELOADED);
    return marked;
  } catch {
    // Storage is blocked. No mark can be set either, so there will be no reload.
    return false;
  }
}
