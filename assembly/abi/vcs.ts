/** The Atari 2600. */

import * as VcsExports from "../vcs";
import * as VcsFields from "./fields/vcs";

export { VcsExports, VcsFields };
export { SRAM_START } from "../vcs/arm/memory";
export { ARM_CLOCK_RATE, ArmFault } from "../vcs/arm/state";
export {
  COUNT_MASK as DPC_COUNT_MASK,
  DRAW_LINE_FETCHER,
  GRAPHICS as DPC_GRAPHICS,
} from "../vcs/cartridge/dpc";
export { DISPLAY as CDF_DISPLAY, DSCOMM, DSJMP, WHOLE_BYTE } from "../vcs/cartridge/harmony/cdf";
export {
  DISPLAY as DPC_PLUS_DISPLAY,
  DISPLAY_MASK as DPC_PLUS_DISPLAY_MASK,
  WAVEFORM_SIZE,
} from "../vcs/cartridge/harmony/dpc-plus";
export { TICK_CYCLES } from "../vcs/cartridge/harmony/music";
export { Phase } from "../vcs/cartridge/harmony/state";
export { KEPT_TABLE_START } from "../vcs/cartridge/watch";
export { CARTRIDGE_SELECT } from "../vcs/cartridge/window";
export { ArmOverrun } from "../vcs/checks/arm-overrun";
export { FrameBlame, FrameLength, HOLD_RANGE } from "../vcs/checks/frame-length";
export { RomWrite } from "../vcs/checks/rom-write";
export { Overlap } from "../vcs/checks/stack-overlap";
export { TimerOverrun } from "../vcs/checks/timer-overrun";
export { PortRead } from "../vcs/checks/write-port-read";
export { ColourClock, Controller, Mapper, Option, Standard } from "../vcs/config";
export { Control } from "../vcs/controllers";
export { Clue } from "../vcs/controllers/clues";
export { STEP_PARTS } from "../vcs/controllers/rollers";
export { Button, FIRST_KEY_BIT, KNOB_END } from "../vcs/controllers/socket";
export { EEPROM_PAGE_SIZE, EEPROM_SIZE, FLASH_SIZE } from "../vcs/kept-memory";
export { SAMPLE_RATE } from "../vcs/resampler";
export { RAM_SIZE } from "../vcs/riot";
export { Space } from "../vcs/spaces";
export {
  CLOCKS_PER_CYCLE,
  HBLANK_CLOCKS,
  LINE_CLOCKS,
  LINE_CYCLES,
  LINE_PIXELS,
} from "../vcs/tia/beam";
export { SourceColour } from "../vcs/tia/compositor";
export {
  CELL_PIXELS,
  HALF_CELLS,
  WRITE_DELAY as PLAYFIELD_WRITE_DELAY,
} from "../vcs/tia/playfield";
export { WRITE_DELAY as OBJECT_WRITE_DELAY } from "../vcs/tia/serialiser";
export { BLANK, PRIORITY, SCORE } from "../vcs/tia/tracks";
export { Figure, Touch } from "../vcs/trace";
export { LINES_AT_50_HZ, LINES_AT_60_HZ, LONGEST_FRAME } from "../vcs/tv";
