import { ADDRESS_SPACE, banksAgree, type CodeAddress } from "../place.ts";
import { push } from "./multimap.ts";
import type { Placed } from "./symbol-file.ts";

const BUCKET_BITS = 6;

export interface Extent extends CodeAddress {
  size: number;
}

/** Where the things in a symbol file lie on one machine. */
export interface Placing {
  fold: (address: number) => number;
  bankOf: (item: Placed) => number;
}

/** Finds what covers an address, in its bank or any mirror of it. */
export class AddressIndex<T extends Extent> {
  private readonly buckets = new Map<number, T[]>();

  constructor(private readonly fold: (address: number) => number) {}

  add(item: T): void {
    if (item.address < 0 || item.address >= ADDRESS_SPACE) return;
    const start = this.fold(item.address);
    const last = Math.min(start + item.size, ADDRESS_SPACE) - 1;
    for (let key = start >> BUCKET_BITS; key <= last >> BUCKET_BITS; key++) {
      push(this.buckets, key, item);
    }
  }

  /** How far into `item` an address lies. */
  private distance(item: T, address: number): number {
    return this.fold(address) - this.fold(item.address);
  }

  /** Of those that cover a place, the least costly. Ties go to the surer bank and mirror. */
  best({ address, bank }: CodeAddress, cost: (item: T, distance: number) => number): T | undefined {
    let best: T | undefined;
    let lowest = Infinity;
    for (const item of this.buckets.get(this.fold(address) >> BUCKET_BITS) ?? []) {
      const distance = this.distance(item, address);
      if (distance < 0 || distance >= item.size || !banksAgree(item.bank, bank)) continue;
      const doubt = Number(item.bank !== bank) + Number(item.address + distance !== address);
      const total = cost(item, distance) * 4 + doubt;
      if (total < lowest) [best, lowest] = [item, total];
    }
    return best;
  }
}
