/** The Commander X16. */

import * as X16Exports from "../x16";
import * as X16Fields from "./fields/x16";

export { X16Exports, X16Fields };
export { BASIC_BANK, BasicWord, DIRECT_MODE, USER_RAM } from "../x16/checks/basic-line";
export { LostWrite } from "../x16/checks/rom-write";
export { Wrap } from "../x16/checks/stack-wrap";
export { WriteOnlyUse } from "../x16/checks/write-only-read";
export { RATIO_BITS, TICKS_PER_SECOND as VERA_CLOCK } from "../x16/clock";
export { Control, Option } from "../x16/controls";
export { EmulatorRegister } from "../x16/emulator-registers";
export { Service } from "../x16/glue";
export { RAM_BANK_SIZE, ROM_BANK_SIZE } from "../x16/layout";
export {
  BANK_TYPES_OFFSET,
  BankType,
  FIRST_CARTRIDGE_BANK,
  IO_PAGE,
  RAM_BANK_REGISTER,
  RAM_WINDOW,
  ROM_BANK_REGISTER,
  ROM_BANKS,
  ROM_WINDOW,
} from "../x16/memory";
export { PAD_BITS, PAD_COUNT } from "../x16/pads";
export { NVRAM_SIZE, ST as OSCILLATOR_ON } from "../x16/rtc";
export { SECTOR_SIZE } from "../x16/sd-card";
export { BLOCK_SAMPLES, SAMPLE_TICKS } from "../x16/sound/mixer";
export { FIFO_SIZE, FULL_RATE as PCM_FULL_RATE } from "../x16/sound/pcm";
export { Waveform as PsgWaveform } from "../x16/sound/psg";
export { MAX_ATTENUATION, Stage as YmStage } from "../x16/sound/ym2151/envelope";
export { Space } from "../x16/spaces";
export {
  BITMAP_MODE,
  INTERLACED,
  LAYER0_ENABLE,
  ONE_PIXEL as FX_ONE_PIXEL,
  SCALE_SHIFT,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  SPRITE_COUNT,
  SPRITE_SIZE,
  SPRITES_ENABLE,
  T256C,
  UNSCALED,
  VRAM_MASK,
  VRAM_SIZE,
} from "../x16/vera/state";
export {
  COMPOSITE_LINE_TICKS,
  VGA_FRAME_TICKS,
  VGA_LINE_TICKS,
  VGA_LINES,
} from "../x16/vera/timing";
export { PALETTE_ADDRESS, SPRITES_ADDRESS } from "../x16/vera/vram";
