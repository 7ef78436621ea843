// The build writes this file from assembly/abi/x16.ts. Do not edit it.

export interface X16Exports {
  imageBuffer(): number;
  run(untilCycle: number): number;
  runWatched(untilCycle: number): number;
  didSetRegister(register: number): void;
  CHECKS_END: WebAssembly.Global;
  CHECKS_START: WebAssembly.Global;
  coverFrom(cycle: number): void;
  setChecking(on: boolean): void;
  collectFootprint(): number;
  markStackPointer(): void;
  startFootprints(): void;
  audioRing(): number;
  publishAudio(): void;
  frameExchange(): number;
  setUnseen(on: boolean): void;
  STATE_END: WebAssembly.Global;
  STATE_START: WebAssembly.Global;
  describeChecks(): void;
  startChecks(): void;
  configure(option: number, value: number): void;
  input(control: number, value: number): void;
  deliverBlock(count: number): void;
  endBlock(count: number): void;
  enterNextBank(): number;
  loadBuffer(): number;
  describeState(): void;
  powerOn(seed: number): void;
  rebuild(): void;
  refresh(): void;
  bankAt(address: number): number;
  peek(space: number, address: number): number;
  poke(space: number, address: number, value: number): void;
  returnFromSubroutine(): void;
}

export interface X16Fields {
  EmulatorRegisters: "counter" | "counterStart" | "keymap";
  Glue: "hostTimer" | "poweredOff" | "ramBank" | "resetRequested" | "romBank";
  Smc: "activityLed" | "command" | "defaultCommand" | "echo" | "keyboardStatus" | "longPress" | "reply" | "replyLength";
  Pcm: "clock" | "fetchDue" | "frame" | "left" | "rate" | "rateAccumulator" | "readIndex" | "right" | "sixteenBit" | "stage" | "stereo" | "volume" | "writeIndex";
  PsgVoice: "frequency" | "left" | "noise" | "phase" | "pulseWidth" | "right" | "samplesDone" | "volume" | "waveform";
  Ym: "address" | "busyUntil" | "keys" | "latchedKeys" | "sample" | "sounding";
  YmEnvelope: "attenuation" | "stage";
  Beam: "compositeEpoch" | "line" | "lineTick" | "nextFrameTick" | "nextLineTick" | "nextStepTick" | "nextVblankTick" | "publishedTick" | "renderBuffer" | "renderLine" | "rendering" | "syncLost" | "x";
  Composer: "border" | "currentField" | "hscale" | "hstart" | "hstop" | "scaledX" | "scaledY" | "started" | "video" | "vscale" | "vstart" | "vstop";
  Control: "addrsel" | "dcsel" | "ien" | "irqLine" | "isr";
  Fx: "accumulator" | "cache" | "cacheIndex" | "control" | "hopStart" | "mapBase" | "multiplierEnabled" | "pokePending" | "positionPending" | "subtractEnabled" | "tileBase" | "twoByteCacheIncrement" | "xIncrement" | "xPosition" | "yIncrement" | "yPosition";
  Layer: "bitmapAddress" | "config" | "fineScroll" | "hscroll" | "mapBase" | "rendering" | "tileBase" | "vscroll";
  Port: "address" | "data" | "decrement" | "increment" | "nibble" | "nibbleIncrement" | "step";
  Via: "acr" | "ddra" | "ddrb" | "ier" | "ifr" | "ora" | "orb" | "pb7" | "pcr" | "sr" | "timer1Armed" | "timer1Due" | "timer1Expired" | "timer1Latch" | "timer2Armed" | "timer2Due" | "timer2Held" | "timer2LatchLow";
}

export const BASIC_BANK = 4;

export const BasicWord = {
  Prompt: 770,
  Statement: 776,
  CurrentLine: 1003,
} as const;

export const DIRECT_MODE = 255;

export const USER_RAM = 1024;

export const LostWrite = {
  SystemRom: 0,
  CartridgeRom: 1,
  EmptyBank: 2,
} as const;

export const Wrap = {
  Push: 0,
  Interrupt: 1,
  Pull: 2,
  Leak: 3,
} as const;

export const WriteOnlyUse = {
  Read: 0,
  Modified: 1,
} as const;

export const RATIO_BITS = 16;

export const VERA_CLOCK = 25000000;

export const Control = {
  Key: 0,
  PointerX: 1,
  PointerY: 2,
  MotionX: 3,
  MotionY: 4,
  Wheel: 5,
  Reset: 6,
  Nmi: 7,
  Timer: 8,
  MouseButton: 9,
  PadButton: 10,
} as const;

export const Option = {
  RamBanks: 0,
  Megahertz: 1,
  SdSectors: 2,
  MouseX: 3,
  MouseY: 4,
  Trap: 5,
  StopAddress: 6,
} as const;

export const EmulatorRegister = {
  Echo: 3,
  Gif: 5,
  Wav: 6,
  Counter: 8,
  FirstDebug: 9,
  LastOfCounter: 11,
  Character: 11,
  Keymap: 13,
  FirstOfSignature: 14,
} as const;

export const Service = {
  Trap: 0,
  Timer: 1,
  ReadSector: 2,
  WriteSector: 3,
  Print: 4,
  Reset: 5,
  Record: 6,
} as const;

export const RAM_BANK_SIZE = 8192;

export const ROM_BANK_SIZE = 16384;

export const BANK_TYPES_OFFSET = 4194304;

export const BankType = {
  Empty: 0,
  Rom: 1,
  Ram: 2,
} as const;

export const FIRST_CARTRIDGE_BANK = 32;

export const IO_PAGE = 159;

export const RAM_BANK_REGISTER = 0;

export const RAM_WINDOW = 40960;

export const ROM_BANK_REGISTER = 1;

export const ROM_BANKS = 256;

export const ROM_WINDOW = 49152;

export const PAD_BITS = 16;

export const PAD_COUNT = 4;

export const NVRAM_SIZE = 64;

export const OSCILLATOR_ON = 128;

export const SECTOR_SIZE = 512;

export const BLOCK_SAMPLES = 1024;

export const SAMPLE_TICKS = 512;

export const FIFO_SIZE = 4096;

export const PCM_FULL_RATE = 128;

export const PsgWaveform = {
  Pulse: 0,
  Sawtooth: 1,
  Triangle: 2,
  Noise: 3,
} as const;

export const MAX_ATTENUATION = 1023;

export const YmStage = {
  Attack: 0,
  FirstDecay: 1,
  SecondDecay: 2,
  Release: 3,
} as const;

export const Space = {
  Cpu: 0,
  BankedRam: 1,
  Rom: 2,
  Vram: 3,
  Nvram: 4,
} as const;

export const BITMAP_MODE = 4;

export const INTERLACED = 2;

export const LAYER0_ENABLE = 16;

export const FX_ONE_PIXEL = 512;

export const SCALE_SHIFT = 7;

export const SCREEN_HEIGHT = 480;

export const SCREEN_WIDTH = 640;

export const SPRITE_COUNT = 128;

export const SPRITE_SIZE = 8;

export const SPRITES_ENABLE = 64;

export const T256C = 8;

export const UNSCALED = 128;

export const VRAM_MASK = 131071;

export const VRAM_SIZE = 131072;

export const COMPOSITE_LINE_TICKS = 1588;

export const VGA_FRAME_TICKS = 420000;

export const VGA_LINE_TICKS = 800;

export const VGA_LINES = 525;

export const PALETTE_ADDRESS = 129536;

export const SPRITES_ADDRESS = 130048;
