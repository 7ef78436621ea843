// The Television Interface Adaptor (TIA), which makes the 2600's picture and sound: a playfield,
// two players, two missiles and a ball, their collisions, two sound channels and six inputs, exact
// to the colour clock.
//
// Nothing here is stepped in time with the CPU. Each part records its own history along the current
// line, and catches up only when a write is about to change it: a write to GRP0 runs player 0 and
// nothing else. When the line ends (line.ts) the histories are combined into collisions, and into
// pixels unless the frame buffer already shows the same line (rows.ts).
//
// Sources: Steve Wright's Stella Programmer's Guide for the registers and the line's timing, and
// the tests of Andrew O'Neil's missingno suite (ajoneil/missingno-vcs-tests) for the exact clocks.
// Their headers specify each behaviour, and he checked them on a console. `npm run conformance`
// runs them.

import { cpu } from "../../cpu/state";
import { describeBytes, describeStruct } from "../../state";
import * as layout from "../layout";
import { Resampler, RESAMPLER_STEPS_SIZE } from "../resampler";
import { Audio, audio } from "./audio";
import { AudioChannel } from "./audio-channel";
import { Ball } from "./ball";
import { Beam, beam } from "./beam";
import { Collisions } from "./collisions";
import { Inputs } from "./inputs";
import { catchUp } from "./line";
import { Missile, missile0, missile1 } from "./missile";
import { Ripple } from "./motion";
import { powerOnObjects, rebuildObjects } from "./objects";
import { Player, player0, player1 } from "./player";
import { Playfield } from "./playfield";
import { readTia } from "./registers";
import { forgetRows } from "./rows";
import { Signals, SIGNALS_SIZE } from "./signals";
import { Track, TrackedRegister, Tracks, TRACKS_SIZE } from "./tracks";

export function powerOnTia(): void {
  forgetRows();
  powerOnObjects();
  beam.startLine(0);
}

export function rebuildTia(): void {
  rebuildObjects();
  audio.level = audio.output;
  beam.clock = beam.clockAt(cpu.cycle);
}

export function refreshTia(): void {
  Signals.refresh();
}

/** Leaves the TIA as the host should find it: every past line drawn, and the beam's place noted. */
export function settleTia(): void {
  beam.clock = catchUp(cpu.cycle);
}

const SAVED_SIZE = layout.CARTRIDGE_MEMORY - layout.BEAM_STATE;
const SAVED = memory.data(i32(SAVED_SIZE), 16);

/** Reading a collision latch makes the objects catch up, so a peek puts them back afterwards. */
export function peekTia(address: i32, bus: i32): i32 {
  memory.copy(SAVED, layout.BEAM_STATE, SAVED_SIZE);
  const value = readTia(address, bus, min(cpu.cycle, beam.lineEnd - 1));
  memory.copy(layout.BEAM_STATE, SAVED, SAVED_SIZE);
  return value;
}

function describeTrack(name: string, track: Track): void {
  describeStruct<TrackedRegister>(name, changetype<usize>(Tracks.register(track)));
}

export function describeTia(): void {
  describeStruct<Beam>("beam", layout.BEAM_STATE);
  describeStruct<Player>("player0", changetype<usize>(player0));
  describeStruct<Player>("player1", changetype<usize>(player1));
  describeStruct<Missile>("missile0", changetype<usize>(missile0));
  describeStruct<Missile>("missile1", changetype<usize>(missile1));
  describeStruct<Ball>("ball", layout.BALL_STATE);
  describeStruct<Playfield>("playfield", layout.PLAYFIELD_STATE);
  describeStruct<Ripple>("ripple", layout.RIPPLE_STATE);
  describeStruct<Collisions>("collisions", layout.COLLISIONS_STATE);
  describeStruct<Inputs>("inputs", layout.INPUTS_STATE);
  describeTrack("colup0", Track.Colup0);
  describeTrack("colup1", Track.Colup1);
  describeTrack("colupf", Track.Colupf);
  describeTrack("colubk", Track.Colubk);
  describeTrack("videoControl", Track.Control);
  describeBytes("lineSignals", layout.SIGNALS_STATE, SIGNALS_SIZE);
  describeBytes("lineTracks", layout.TRACKS_STATE, TRACKS_SIZE);
  describeStruct<Audio>("audio", layout.AUDIO_STATE);
  describeStruct<AudioChannel>("audioChannel", layout.AUDIO_CHANNEL_STATE, 2);
  describeStruct<Resampler>("resampler", layout.RESAMPLER_STATE);
  describeBytes("resamplerSteps", layout.RESAMPLER_STEPS_STATE, RESAMPLER_STEPS_SIZE);
}
