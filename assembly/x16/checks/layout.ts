/** Where the X16's checks keep what they know. */

import { RULES_STATE } from "../../check/state";

const SLOT: usize = 0x100;

export const BASIC_LINE_STATE: usize = RULES_STATE;
export const WRITE_ONLY_STATE: usize = BASIC_LINE_STATE + SLOT;
export const ROM_WRITE_STATE: usize = WRITE_ONLY_STATE + SLOT;
export const FLASH_STATE: usize = ROM_WRITE_STATE + SLOT;
export const STACK_WRAP_STATE: usize = FLASH_STATE + SLOT;
export const STACK_SUSPECT: usize = STACK_WRAP_STATE + SLOT;
export const STACK_PUSHERS: usize = STACK_SUSPECT + SLOT;
export const OVERLOAD_STATE: usize = STACK_PUSHERS + 4 * SLOT;
/** There is one for each sprite, so these come last. */
export const SPRITE_SUSPECTS: usize = OVERLOAD_STATE + SLOT;
