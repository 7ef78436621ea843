/** Stands in for the database where the browser allows none, and lasts as long as the page. */

import type { StoreName } from "./schema.ts";
import type { Transaction, WritableStore } from "./transaction.ts";

export class MemoryDatabase {
  private readonly stores = new Map<StoreName, MemoryStore>();
  private latest: Promise<unknown> = Promise.resolve();

  /** One runs at a time, so that none sees another half done. */
  transact<Stores extends StoreName[], T>(
    names: Stores,
    work: (transaction: Transaction<Stores>) => Promise<T>,
  ): Promise<T> {
    const objectStore = (name: StoreName): MemoryStore => {
      if (!this.stores.has(name)) this.stores.set(name, new MemoryStore());
      return this.stores.get(name)!;
    };
    const transaction = { store: objectStore(names[0]), objectStore } as Transaction<Stores>;
    const result = this.latest.then(() => work(transaction));
    this.latest = result.catch(() => {});
    return result;
  }
}

/**
 * Lists come in the order in which their keys were first stored. Values are copied both ways, as a
 * database's are, since their bytes may later be moved to a worker.
 */
class MemoryStore implements WritableStore<IDBValidKey, unknown> {
  private readonly records = new Map<string, { key: IDBValidKey; value: unknown }>();

  async get(key: IDBValidKey): Promise<unknown> {
    return structuredClone(this.records.get(JSON.stringify(key))?.value);
  }

  getAll(range?: IDBKeyRange): Promise<unknown[]> {
    return Promise.all(this.keysIn(range).map((key) => this.get(key)));
  }

  async getAllKeys(range?: IDBKeyRange): Promise<IDBValidKey[]> {
    return this.keysIn(range);
  }

  async count(query: IDBValidKey | IDBKeyRange): Promise<number> {
    return this.keysIn(query).length;
  }

  async put(value: unknown, key: IDBValidKey): Promise<void> {
    this.records.set(JSON.stringify(key), structuredClone({ key, value }));
  }

  async delete(query: IDBValidKey | IDBKeyRange): Promise<void> {
    for (const key of this.keysIn(query)) this.records.delete(JSON.stringify(key));
  }

  private keysIn(query?: IDBValidKey | IDBKeyRange): IDBValidKey[] {
    const keys = Array.from(this.records.values(), ({ key }) => key);
    if (query === undefined) return keys;
    const range = query instanceof IDBKeyRange ? query : IDBKeyRange.only(query);
    return keys.filter((key) => range.includes(key));
  }
}
