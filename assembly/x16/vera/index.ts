/**
 * VERA, the X16's video chip, after its Verilog by Frank van den Hoef and the X16 community
 * (release 48.0.1). This is the face that it shows the board. Its sound is in `../sound`.
 */

export { composeUntil as advanceVera, nextVeraEvent } from "./beam";
export {
  isPollable,
  nextChange,
  peekVera,
  readVera,
  readVeraData,
  veraIrq,
  writeVera,
  writeVeraData,
} from "./registers";
export { powerOnVera, refreshVera, resetVera } from "./reset";
export { describeVera } from "./state";
export { peekVram, pokeVram } from "./vram";
