/** The files that one copy of the app keeps, in a cache for each release. */

import { PAGE, type Release } from "./release.ts";

export class Shelf {
  /** Caches belong to a whole origin, which may have several copies of the app, and other sites. */
  private readonly prefix: string;
  private readonly current: string;

  /** `folder` is the app's address, and paths are from there. */
  constructor(
    private readonly folder: string,
    private readonly release: Release,
  ) {
    this.prefix = `beam65 ${folder} `;
    this.current = this.prefix + release.id;
  }

  /** Fetches a file into this release's cache, unless it is there. */
  async keep(path: string): Promise<void> {
    const cache = await caches.open(this.current);
    if (await cache.match(this.folder + path, { ignoreVary: true })) return;
    const { integrity, script } = this.release;
    const response = await fetch(this.folder + path, {
      cache: "no-cache",
      integrity: integrity[path],
    });
    if (!response.ok || (path === PAGE && !(await response.clone().text()).includes(script)))
      throw new Error(`The host does not have this release's ${path}`);
    // Some hosts redirect from index.html, and no page may be shown from a redirected response.
    await cache.put(this.folder + path, new Response(response.body, response));
  }

  /** From this release, or else from one that an open tab may still be running. */
  async find(path: string): Promise<Response | undefined> {
    for (const cacheName of [this.current, ...(await this.others())]) {
      const response = await caches.match(this.folder + path, { cacheName, ignoreVary: true });
      if (response) return response;
    }
    return undefined;
  }

  async pathsOfOtherReleases(): Promise<Set<string>> {
    const lists = (await this.others()).map(async (name) => (await caches.open(name)).keys());
    const requests = (await Promise.all(lists)).flat();
    return new Set(requests.map(({ url }) => url.slice(this.folder.length)));
  }

  async dropOtherReleases(): Promise<void> {
    for (const name of await this.others()) await caches.delete(name);
  }

  async dropAll(): Promise<void> {
    await this.dropOtherReleases();
    await caches.delete(this.current);
  }

  private async others(): Promise<string[]> {
    return (await caches.keys()).filter(
      (name) => name.startsWith(this.prefix) && name !== this.current,
    );
  }
}
