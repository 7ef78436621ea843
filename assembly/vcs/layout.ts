// Where each part of the console keeps its state. Small structs each have a slot to themselves.

import { MACHINE_STATE } from "../state";

export const SLOT_SIZE: usize = 0x40;

export const BUS_STATE: usize = MACHINE_STATE;
export const RIOT_STATE: usize = BUS_STATE + SLOT_SIZE;
export const PANEL_STATE: usize = RIOT_STATE + SLOT_SIZE;
export const PORT_STATE: usize = PANEL_STATE + SLOT_SIZE;
export const ROLLER_STATE: usize = PORT_STATE + 4 * SLOT_SIZE;
export const QUADTARI_STATE: usize = ROLLER_STATE + 2 * SLOT_SIZE;
export const SAVE_KEY_STATE: usize = QUADTARI_STATE + SLOT_SIZE;
export const TV_STATE: usize = SAVE_KEY_STATE + 2 * SLOT_SIZE;

export const FA2_STATE: usize = TV_STATE + SLOT_SIZE;
export const ARM_STATE: usize = FA2_STATE + SLOT_SIZE;
export const HARMONY_STATE: usize = ARM_STATE + 4 * SLOT_SIZE;

export const BEAM_STATE: usize = HARMONY_STATE + 8 * SLOT_SIZE;
export const PLAYER_STATE: usize = BEAM_STATE + SLOT_SIZE;
export const MISSILE_STATE: usize = PLAYER_STATE + 2 * SLOT_SIZE;
export const BALL_STATE: usize = MISSILE_STATE + 2 * SLOT_SIZE;
export const PLAYFIELD_STATE: usize = BALL_STATE + SLOT_SIZE;
export const RIPPLE_STATE: usize = PLAYFIELD_STATE + SLOT_SIZE;
export const COLLISIONS_STATE: usize = RIPPLE_STATE + SLOT_SIZE;
export const COLOUR_STATE: usize = COLLISIONS_STATE + SLOT_SIZE;
export const INPUTS_STATE: usize = COLOUR_STATE + 2 * SLOT_SIZE;
export const AUDIO_STATE: usize = INPUTS_STATE + SLOT_SIZE;
export const AUDIO_CHANNEL_STATE: usize = AUDIO_STATE + SLOT_SIZE;
export const RESAMPLER_STATE: usize = AUDIO_CHANNEL_STATE + SLOT_SIZE;

export const CARTRIDGE_STATE: usize = RESAMPLER_STATE + SLOT_SIZE;
export const BANKS_STATE: usize = CARTRIDGE_STATE + SLOT_SIZE;
export const SUPERCHARGER_STATE: usize = BANKS_STATE + SLOT_SIZE;
export const DPC_STATE: usize = SUPERCHARGER_STATE + SLOT_SIZE;
export const DPC_FETCHER_STATE: usize = DPC_STATE + SLOT_SIZE;

export const RAM_STATE: usize = DPC_FETCHER_STATE + 3 * SLOT_SIZE;
export const SIGNALS_STATE: usize = RAM_STATE + 0x80;
export const TRACKS_STATE: usize = SIGNALS_STATE + 0x100;
export const RESAMPLER_STEPS_STATE: usize = TRACKS_STATE + 0x380;

/**
 * The cartridge's RAM and then its ROM, which is state because a debugger may patch it. Any memory
 * that outlasts the power comes after them (kept-memory.ts).
 */
export const CARTRIDGE_MEMORY: usize = RESAMPLER_STEPS_STATE + 0x140;
