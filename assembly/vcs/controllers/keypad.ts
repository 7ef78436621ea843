// The keypad. The program grounds one of four rows through the four pins, and a key joins its row
// to one of three columns: the two pot pins, which are pulled up, and the trigger.

import { FIRST_KEY_BIT, Socket } from "./socket";

const COLUMNS = 3;
const ROWS = 4;
export const TRIGGER_COLUMN = 2;

export function groundsColumn(keypad: Socket, column: i32, pins: i32): bool {
  const keys = keypad.buttons >> (FIRST_KEY_BIT + column);
  for (let row = 0; row < ROWS; row++) {
    if ((keys >> (row * COLUMNS)) & ~(pins >> row) & 1) return true;
  }
  return false;
}
