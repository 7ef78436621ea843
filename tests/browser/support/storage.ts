/** The page's database as JSON, with each byte array as `{ "$base64": ... }`. */

import type { Page } from "@playwright/test";

export interface Dump {
  version: number;
  stores: Record<string, [key: unknown, value: unknown][]>;
}

export async function dumpStorage(page: Page): Promise<Dump> {
  const json = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("beam65"));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([
        result(store.getAllKeys()),
        result(store.getAll()),
      ]);
      stores[name] = keys.map((key, i) => [key, values[i]]);
    }
    database.close();
    return JSON.stringify({ version: database.version, stores }, (_, value) =>
      value instanceof Uint8Array
        ? { $base64: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) }
        : value,
    );
  });
  return JSON.parse(json);
}

/** Makes the database from a dump. `page` must be on the site's origin, but not running the app. */
export async function plantStorage(page: Page, dump: Dump) {
  await page.evaluate(async (json) => {
    const { version, stores } = JSON.parse(json, (_, value) =>
      value?.$base64 === undefined
        ? value
        : Uint8Array.from(atob(value.$base64), (c) => c.charCodeAt(0)),
    );
    const request = indexedDB.open("beam65", version);
    request.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of records) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, JSON.stringify(dump));
}
