/** The debugger's probe. */

import * as ProbeExports from "../debug";

export { ProbeExports };
export { Area } from "../debug/areas";
export { Counter, COUNTER_SIZE, FINGERPRINT_BYTES } from "../debug/coverage";
export { Mark, MARKED_BANK_SIZE, MARKED_BANKS } from "../debug/footprint";
export {
  CPU_TABLE_SIZE,
  EVENT_LOG_LENGTH,
  Hit,
  HIT_RECORD_SIZE,
  HitRecord,
  NOT_ARM,
  OPCODE_TABLE_SIZE,
  VIDEO_TABLE_SIZE,
} from "../debug/hits";
export { Mailbox, Option } from "../debug/mailbox";
export { BANK_BIAS, HELD_KEY, Tally, TALLY_COUNT, TALLY_SIZE } from "../debug/profiler";
export { MARK_SIZE, StackMark } from "../debug/stack";
export { LONGEST_INSTRUCTION, Step, STEP_SIZE, TRACE_LENGTH } from "../debug/trace";
