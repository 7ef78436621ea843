/**
 * VERA, the X16's video chip: an FPGA with 128 KB of its own memory, two layers of text, tiles or
 * bitmap, 128 sprites and a palette of 256 colours. The rest of the machine uses this file.
 * Its sound is in `../sound`.
 *
 * Sources: its Verilog, by Frank van den Hoef and the X16 community (X16Community/vera-module,
 * release 48.0.1), and chapter 9 of the X16 Programmer's Reference (X16Community/x16-docs). Where
 * they differ, the Verilog decides. The tests compare frames with those that it gives in
 * simulation.
 */

export { composeUntil as advanceVera, nextVeraEvent } from "./beam";
export {
  canFill,
  dataPort,
  fillDataPort,
  MAX_FILL,
  nextVramFetch,
  writeDataPort,
} from "./data-writes";
export { isPollable, nextChange, peekVera, readVera, veraIrq, writeVera } from "./registers";
export { describeVera, powerOnVera, rebuildVera, refreshVera, resetVera } from "./reset";
export { peekVram, pokeVram } from "./vram";
