/** Files for the drive, in tests of BASIC's input and output. */

import { bytesOf } from "../api.ts";

/** `10 PRINT7;` */
export const PROGRAM = [0x01, 0x08, 0x09, 0x08, 10, 0, 0x99, ...bytesOf("7;"), 0, 0, 0];
/** Four bytes for $4000. */
export const DATA = [0x00, 0x40, 1, 2, 3, 4];
export const RECORDS = bytesOf('AB,12\r"C,D", E :F\r\r\nX\0Y\r3X\rLAST');

/** A case that types these lines, with the three files on the drive as P, D and T. */
export const withFiles = (typed: string, more = {}) => ({
  typed,
  files: { P: PROGRAM, D: DATA, T: RECORDS, ...more },
});
