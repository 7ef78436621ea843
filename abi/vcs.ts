// The build writes this file from assembly/abi/vcs.ts. Do not edit it.

export interface VcsExports {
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
  bankAt(address: number): number;
  ramOffsetAt(address: number): number;
  imageBuffer(): number;
  romOffsetAt(address: number): number;
  describeChecks(): void;
  startChecks(): void;
  configure(option: number, value: number): void;
  surveyedClue(clue: number): number;
  describeState(): void;
  input(control: number, value: number): void;
  powerOn(seed: number): void;
  rebuild(): void;
  refresh(): void;
  surveyFrame(follows: boolean): number;
  colourOf(value: number): number;
  peek(space: number, address: number): number;
  poke(space: number, address: number, value: number): void;
  showSources(on: boolean): void;
  startTrace(): void;
  tracedAddresses(): number;
  tracedFigure(figure: number): number;
  tracedTouches(touch: number): number;
}

export interface VcsFields {
  Arm: "carry" | "cycle" | "fault" | "faultAddress" | "lr" | "negative" | "overflow" | "pc" | "r0" | "r1" | "r10" | "r11" | "r12" | "r2" | "r3" | "r4" | "r5" | "r6" | "r7" | "r8" | "r9" | "sp" | "stoppedAt" | "zero";
  Dpc: "lineCarry" | "lineSum" | "movement" | "oscillatorClocks" | "random";
  DpcFetcher: "bottom" | "count" | "flag" | "oscillating" | "special" | "top";
  Cdf: "digitalAudio" | "fetchOffsetAt" | "fetchesX" | "fetchesY" | "increments" | "jumpStream" | "pointerShift" | "pointers" | "sampleShift" | "services" | "streams" | "waveforms";
  DpcPlus: "clearsFraction" | "parameterCount" | "parameters" | "random";
  DpcPlusFetcher: "bottom" | "fractional" | "increment" | "pointer" | "top";
  Voice: "counter" | "frequency" | "shift" | "waveform";
  ArmFrame: "calls" | "cycles";
  Harmony: "calledAt" | "fastFetch" | "feedsAudio" | "interruptAt" | "oddNops" | "phase" | "phaseEnd";
  Panel: "blackAndWhite" | "leftDifficultyA" | "reset" | "rightDifficultyA" | "select";
  Riot: "detectsRisingEdge" | "directionA" | "directionB" | "edgeFlag" | "intervalShift" | "outputA" | "outputB" | "pa7" | "prescalerSkew" | "underflowCycle";
  AudioChannel: "control" | "divider" | "frequency" | "noise" | "pulse" | "volume";
  Ball: "clock" | "copies" | "delayedEnabled" | "enabled" | "lastPulseSlot" | "motion" | "pattern" | "position" | "pulses" | "scan" | "signal" | "verticalDelay" | "width";
  Beam: "blankEnd" | "carriesMotionClock" | "clock" | "combNextLine" | "lineEnd" | "lineStart";
  Collisions: "clock" | "latches";
  Inputs: "chargeStart" | "dumping" | "latchedTriggers" | "latching";
  Missile: "clock" | "copies" | "enabled" | "lastPulseSlot" | "locked" | "motion" | "pattern" | "position" | "pulses" | "scan" | "signal" | "width";
  Movable: "clock" | "copies" | "lastPulseSlot" | "motion" | "pattern" | "position" | "pulses" | "scan" | "signal";
  Player: "clock" | "copies" | "delayedGraphics" | "graphics" | "lastPulseSlot" | "motion" | "pattern" | "position" | "pulses" | "reflected" | "scan" | "signal" | "verticalDelay";
  Playfield: "cells" | "pf0" | "pf1" | "pf2" | "reflect" | "reflecting";
  TrackedRegister: "filled" | "lastBlock" | "value";
  Tv: "inStep" | "line" | "syncStart" | "vsync";
}

export const SRAM_START = 1073741824;

export const ARM_CLOCK_RATE = 70000000;

export const ArmFault = {
  None: 0,
  Undefined: 1,
  SoftwareInterrupt: 2,
  Fetch: 3,
  Read: 4,
  Write: 5,
  FlashWrite: 6,
  ArmState: 7,
  Runaway: 8,
} as const;

export const DPC_COUNT_MASK = 2047;

export const DRAW_LINE_FETCHER = 4;

export const DPC_GRAPHICS = 8192;

export const CDF_DISPLAY = 2048;

export const DSCOMM = 32;

export const DSJMP = 33;

export const WHOLE_BYTE = 256;

export const DPC_PLUS_DISPLAY = 3072;

export const DPC_PLUS_DISPLAY_MASK = 4095;

export const WAVEFORM_SIZE = 32;

export const TICK_CYCLES = 3501;

export const Phase = {
  Running: 0,
  Interrupted: 1,
  Returning: 2,
} as const;

export const KEPT_TABLE_START = 32768;

export const CARTRIDGE_SELECT = 4096;

export const ArmOverrun = {
  Timer: 0,
  Frame: 1,
  Unfinished: 2,
} as const;

export const FrameBlame = {
  Stretch: -1,
  Vsync: 0,
} as const;

export const FrameLength = {
  Changed: 0,
  Unholdable: 1,
  OddOnPal: 2,
  NoSync: 3,
  FailedPulse: 4,
} as const;

export const HOLD_RANGE = 20;

export const RomWrite = {
  Rom: 0,
  ReadPort: 1,
  Supercharger: 2,
} as const;

export const Overlap = {
  Variable: 0,
  ReturnAddress: 1,
  PushedByte: 2,
} as const;

export const TimerOverrun = {
  Late: 0,
  NeverSet: 1,
} as const;

export const PortRead = {
  Data: 0,
  Code: 1,
  PageCrossing: 2,
  Idle: 3,
} as const;

export const ColourClock = {
  Ntsc: 3579545,
  Pal: 3546895,
  Secam: 3562500,
} as const;

export const Controller = {
  Joystick: 0,
  Paddles: 1,
  Keypad: 2,
  Driving: 3,
  SaveKey: 4,
  Genesis: 5,
  Joy2BPlus: 6,
  BoosterGrip: 7,
  Trackball: 8,
  AmigaMouse: 9,
  AtariMouse: 10,
  None: 11,
} as const;

export const Mapper = {
  Plain: 0,
  CommaVid: 1,
  Atari: 2,
  CbsRamPlus: 3,
  Megaboy: 4,
  Jane: 5,
  Coleco: 6,
  Amiga: 7,
  ParkerBros: 8,
  MNetwork: 9,
  Dpc: 10,
  Fa2: 11,
  DpcPlus: 12,
  Cdf: 13,
  Cdfj: 14,
  CdfjPlus: 15,
  Activision: 16,
  ParkerBrosBrazil: 17,
  Wickstead: 18,
  Tigervision: 19,
  TigervisionRam: 20,
  TigervisionPlus: 21,
  UaLimited: 22,
  Econobanking: 23,
  Fotomania: 24,
  Superbanking: 25,
  Megacart: 26,
  X07: 27,
  Supercharger: 28,
} as const;

export const Option = {
  Mapper: 0,
  RomSize: 1,
  RamSize: 2,
  StartBank: 3,
  Standard: 4,
  LeftController: 5,
  RightController: 6,
  Is60Hz: 7,
  ThirdController: 8,
  FourthController: 9,
} as const;

export const Standard = {
  Ntsc: 0,
  Pal: 1,
  Secam: 2,
} as const;

export const Control = {
  LeftButtons: 0,
  RightButtons: 32,
  Reset: 64,
  Select: 65,
  BlackAndWhite: 66,
  LeftDifficulty: 67,
  RightDifficulty: 68,
  Knobs: 69,
  ThirdButtons: 73,
  FourthButtons: 105,
  Motions: 137,
  Pointers: 141,
} as const;

export const Clue = {
  Dumps: 0,
  PinReads: 1,
  DumpedPinReads: 2,
  EepromCalls: 3,
  SerialBits: 5,
  InputReads: 7,
} as const;

export const STEP_PARTS = 16;

export const Button = {
  Up: 1,
  Down: 2,
  Left: 4,
  Right: 8,
  Fire: 16,
  SecondFire: 32,
  ThirdFire: 262144,
  SecondLeft: 524288,
  SecondRight: 1048576,
} as const;

export const FIRST_KEY_BIT = 6;

export const KNOB_END = 65535;

export const EEPROM_PAGE_SIZE = 64;

export const EEPROM_SIZE = 32768;

export const FLASH_SIZE = 256;

export const SAMPLE_RATE = 48000;

export const RAM_SIZE = 128;

export const Space = {
  Cpu: 0,
  Ram: 1,
  Rom: 2,
  CartridgeRam: 3,
  Eeprom: 4,
  Flash: 5,
} as const;

export const CLOCKS_PER_CYCLE = 3;

export const HBLANK_CLOCKS = 68;

export const LINE_CLOCKS = 228;

export const LINE_CYCLES = 76;

export const LINE_PIXELS = 160;

export const SourceColour = {
  Blank: 0,
  Background: 3158064,
  Playfield: 9457888,
  Ball: 4239615,
  Player0: 16724016,
  Missile0: 16750624,
  Player1: 16773168,
  Missile1: 3199056,
} as const;

export const CELL_PIXELS = 4;

export const HALF_CELLS = 20;

export const PLAYFIELD_WRITE_DELAY = 2;

export const OBJECT_WRITE_DELAY = 1;

export const BLANK = 8;

export const PRIORITY = 4;

export const SCORE = 2;

export const Figure = {
  Footprint: 0,
  Switches: 1,
  WildFetches: 2,
  IsSpinning: 3,
  IsJammed: 4,
} as const;

export const Touch = {
  Run: 0,
  Read: 1,
  Probe: 2,
  Write: 3,
  Clear: 4,
} as const;

export const LINES_AT_50_HZ = 312;

export const LINES_AT_60_HZ = 262;

export const LONGEST_FRAME = 400;
