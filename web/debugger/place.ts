/** The bank of an address where nothing is banked, or of a place that means every bank. */
export const ANY_BANK = -1;

/** How many addresses the CPU has. */
export const ADDRESS_SPACE = 0x10000;

/** An address as the CPU sees it. */
export interface CodeAddress {
  address: number;
  bank: number;
}

/** A byte of any memory space. Only `cpu` has banks. */
export interface Place extends CodeAddress {
  space: string;
}

export function cpuPlace(address: number, bank: number = ANY_BANK): Place {
  return { space: "cpu", address, bank };
}

export function banksAgree(one: number, other: number): boolean {
  return one === other || one === ANY_BANK || other === ANY_BANK;
}

/** The word at an address of the CPU's, which wraps round at the top. */
export function peekWord(memory: { peek(address: number): number }, address: number): number {
  return memory.peek(address & 0xffff) | (memory.peek((address + 1) & 0xffff) << 8);
}
