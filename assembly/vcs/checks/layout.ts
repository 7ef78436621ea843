// Where each of the 2600's checks keeps what it knows.

import { RULES_STATE } from "../../check/state";
import { SLOT_SIZE } from "../layout";

export const INSTRUCTION_STATE: usize = RULES_STATE;
export const WRITE_PORT_STATE: usize = INSTRUCTION_STATE + SLOT_SIZE;
export const SYNC_STATE: usize = WRITE_PORT_STATE + SLOT_SIZE;
export const GLITCH_STATE: usize = SYNC_STATE + 2 * SLOT_SIZE;
export const FAILED_PULSE_STATE: usize = GLITCH_STATE + SLOT_SIZE;
export const START_UP_STATE: usize = FAILED_PULSE_STATE + SLOT_SIZE;
export const TIMER_STATE: usize = START_UP_STATE + SLOT_SIZE;
export const ARM_CALL_STATE: usize = TIMER_STATE + SLOT_SIZE;
export const ARM_TIME_STATE: usize = ARM_CALL_STATE + SLOT_SIZE;
export const STACK_STATE: usize = ARM_TIME_STATE + 2 * SLOT_SIZE;
export const TALLY_STATE: usize = STACK_STATE + SLOT_SIZE;
export const STACK_CELLS_STATE: usize = RULES_STATE + 0x400;
export const TALLY_ENTRIES_STATE: usize = STACK_CELLS_STATE + 0x1000;
export const HELD_FAULTS_STATE: usize = TALLY_ENTRIES_STATE + 0x1400;
