/** What the build tells the service worker about the site. Paths are from the site's folder. */
export interface Release {
  /** A hash of all the files. */
  id: string;
  /** The page's script, by whose name the page of this release is known. */
  script: string;
  paths: string[];
  /** For `fetch`, by path, so that no file is kept which is only half uploaded, or is an error page. */
  integrity: Record<string, string | undefined>;
}

export const PAGE = "index.html";

/** The files in it have a hash in their names, and so never change. */
export const HASHED_FOLDER = "assets/";

/**
 * Symbols, sources and the player for packed games are most of the site, and only authors need them.
 * All else is kept from the first visit. That includes all code, so an open tab outlasts its release.
 */
export function isExtra(path: string): boolean {
  return /\.(dbg|s|inc)$|\/(firmware-symbols|kit)-/.test(path);
}

export const OFFLINE_WORKER = "beam65-offline.js";
export const ISOLATION_WORKER = "isolation-worker.js";
