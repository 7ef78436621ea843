/** As much of IndexedDB's transactions as beam65 uses, which is all that a stand-in has to supply. */

import type { Schema, StoreName } from "./schema.ts";

interface ReadableStore<Key, Value> {
  get(key: Key): Promise<Value | undefined>;
  getAll(range?: IDBKeyRange): Promise<Value[]>;
  getAllKeys(range?: IDBKeyRange): Promise<Key[]>;
  count(query: Key | IDBKeyRange): Promise<number>;
}

export interface WritableStore<Key, Value> extends ReadableStore<Key, Value> {
  put(value: Value, key: Key): Promise<unknown>;
  delete(query: Key | IDBKeyRange): Promise<void>;
}

type Readable<Name extends StoreName> = ReadableStore<Schema[Name]["key"], Schema[Name]["value"]>;
type Writable<Name extends StoreName> = WritableStore<Schema[Name]["key"], Schema[Name]["value"]>;

export interface Reading<Stores extends StoreName[]> {
  /** For a transaction that has only one. */
  store: Readable<Stores[0]>;
  objectStore<Name extends Stores[number]>(name: Name): Readable<Name>;
}

export interface Transaction<Stores extends StoreName[]> extends Reading<Stores> {
  store: Writable<Stores[0]>;
  objectStore<Name extends Stores[number]>(name: Name): Writable<Name>;
}
