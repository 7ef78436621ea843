// Where each part of the sound hardware keeps its state.

import { SOUND_STATE } from "../layout";

export const MIXER_STATE: usize = SOUND_STATE;
export const PCM_STATE: usize = SOUND_STATE + 0x040;
export const YM_STATE: usize = SOUND_STATE + 0x080;
export const YM_LFO_STATE: usize = SOUND_STATE + 0x0c0;
export const YM_NOISE_STATE: usize = SOUND_STATE + 0x0d0;
export const YM_TIMER_STATE: usize = SOUND_STATE + 0x0e0;
export const YM_REGISTERS: usize = SOUND_STATE + 0x100;
export const YM_ENVELOPE_STATE: usize = SOUND_STATE + 0x200;
export const YM_PHASE_STATE: usize = SOUND_STATE + 0x280;
export const YM_FEEDBACK_STATE: usize = SOUND_STATE + 0x300;
export const RESAMPLER_STATE: usize = SOUND_STATE + 0x380;
export const PSG_STATE: usize = SOUND_STATE + 0x400;
export const PCM_FIFO: usize = SOUND_STATE + 0x500;
