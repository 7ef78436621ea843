// The TIA as the CPU sees it. It decodes six address lines for a write and four for a read. An
// access takes effect as its cycle ends, so each is given the cycle after its own.

import { requestPoll } from "../../cpu/state";
import { Output } from "../../output/unseen";
import { holdUntil } from "../bus-state";
import { Clues } from "../controllers/clues";
import { Survey } from "../survey";
import { tv } from "../tv";
import { audio } from "./audio";
import { audioChannel } from "./audio-channel";
import { ball } from "./ball";
import { beam } from "./beam";
import { collisions } from "./collisions";
import { inputs } from "./inputs";
import { catchUp, detectCollisions } from "./line";
import { missile0, missile1 } from "./missile";
import { writeMotion } from "./motion";
import * as objects from "./objects";
import { player0, player1 } from "./player";
import { playfield } from "./playfield";
import { WRITE_DELAY } from "./serialiser";
import { BLANK, PRIORITY, SCORE, Track, Tracks } from "./tracks";

// prettier-ignore
export const enum Write {
  VSYNC,  VBLANK, WSYNC,  RSYNC,  NUSIZ0, NUSIZ1, COLUP0, COLUP1,
  COLUPF, COLUBK, CTRLPF, REFP0,  REFP1,  PF0,    PF1,    PF2,
  RESP0,  RESP1,  RESM0,  RESM1,  RESBL,  AUDC0,  AUDC1,  AUDF0,
  AUDF1,  AUDV0,  AUDV1,  GRP0,   GRP1,   ENAM0,  ENAM1,  ENABL,
  HMP0,   HMP1,   HMM0,   HMM1,   HMBL,   VDELP0, VDELP1, VDELBL,
  RESMP0, RESMP1, HMOVE,  HMCLR,  CXCLR,
}

// prettier-ignore
const enum Read {
  CXM0P, CXM1P, CXP0FB, CXP1FB, CXM0FB, CXM1FB, CXBLPF, CXPPMM,
  INPT0, INPT1, INPT2,  INPT3,  INPT4,  INPT5,
}

const COLOUR_BITS = 0xfe;

/** The TIA drives only the top one or two data lines. The others keep `bus`, their last value. */
export function readTia(address: i32, bus: i32, cycle: i64): i32 {
  const register = address & 0x0f;
  if (register > Read.INPT5) return bus;
  if (register >= Read.INPT0) {
    const input = register - Read.INPT0;
    if (Survey.active) Clues.noteInputRead(address, cycle);
    return (inputs.isHigh(input, cycle) ? 0x80 : 0) | (bus & 0x7f);
  }
  detectCollisions(catchUp(cycle));
  return collisions.read(register) | (bus & (register == Read.CXBLPF ? 0x7f : 0x3f));
}

// prettier-ignore
export function writeTia(address: i32, value: i32, cycle: i64): void {
  const clock = cycle < beam.lineEnd ? beam.clockAt(cycle) : catchUp(cycle);
  const register = address & 0x3f;
  const bit0 = (value & 1) != 0;
  const bit1 = (value & 2) != 0;
  const bit3 = (value & 8) != 0;
  switch (register) {
    case Write.VSYNC:  tv.writeVsync(bit1, cycle); break;
    case Write.VBLANK: writeVblank(value, clock, cycle); break;
    case Write.WSYNC:  strobeWsync(clock); break;
    case Write.RSYNC:  strobeRsync(clock, cycle); break;

    case Write.COLUP0: Tracks.write(Track.Colup0, value & COLOUR_BITS, clock); break;
    case Write.COLUP1: Tracks.write(Track.Colup1, value & COLOUR_BITS, clock); break;
    case Write.COLUPF: Tracks.write(Track.Colupf, value & COLOUR_BITS, clock); break;
    case Write.COLUBK: Tracks.write(Track.Colubk, value & COLOUR_BITS, clock); break;

    case Write.CTRLPF: writeCtrlpf(value, clock); break;
    case Write.PF0:    playfield.pf0 = u8(value); playfield.update(clock); break;
    case Write.PF1:    playfield.pf1 = u8(value); playfield.update(clock); break;
    case Write.PF2:    playfield.pf2 = u8(value); playfield.update(clock); break;

    case Write.GRP0:   objects.writeGrp0(value, clock); break;
    case Write.GRP1:   objects.writeGrp1(value, clock); break;
    case Write.REFP0:  player0.reflected = bit3; objects.updatePlayers(clock); break;
    case Write.REFP1:  player1.reflected = bit3; objects.updatePlayers(clock); break;
    case Write.VDELP0: player0.verticalDelay = bit0; objects.updatePlayers(clock); break;
    case Write.VDELP1: player1.verticalDelay = bit0; objects.updatePlayers(clock); break;
    case Write.NUSIZ0: objects.writeNusiz(player0, missile0, value, clock); break;
    case Write.NUSIZ1: objects.writeNusiz(player1, missile1, value, clock); break;

    case Write.ENAM0:  missile0.enabled = bit1; missile0.update(clock); break;
    case Write.ENAM1:  missile1.enabled = bit1; missile1.update(clock); break;
    case Write.RESMP0: objects.writeResmp(player0, missile0, bit1, clock); break;
    case Write.RESMP1: objects.writeResmp(player1, missile1, bit1, clock); break;
    case Write.ENABL:  ball.enabled = bit1; ball.update(clock); break;
    case Write.VDELBL: ball.verticalDelay = bit0; ball.update(clock); break;

    case Write.RESP0:  objects.resetObject(player0, clock); break;
    case Write.RESP1:  objects.resetObject(player1, clock); break;
    case Write.RESM0:  objects.resetObject(missile0, clock); break;
    case Write.RESM1:  objects.resetObject(missile1, clock); break;
    case Write.RESBL:  objects.resetObject(ball, clock); break;

    case Write.HMP0:   writeMotion(player0, value, clock); break;
    case Write.HMP1:   writeMotion(player1, value, clock); break;
    case Write.HMM0:   writeMotion(missile0, value, clock); break;
    case Write.HMM1:   writeMotion(missile1, value, clock); break;
    case Write.HMBL:   writeMotion(ball, value, clock); break;
    case Write.HMOVE:  objects.strobeHmove(clock); break;
    case Write.HMCLR:  objects.strobeHmclr(clock); break;

    case Write.AUDC0: case Write.AUDC1:
    case Write.AUDF0: case Write.AUDF1:
    case Write.AUDV0: case Write.AUDV1:
      writeAudio(register, value, clock); break;

    case Write.CXCLR:  collisions.clear(clock); break;
  }
}

function writeVblank(value: i32, clock: i32, cycle: i64): void {
  inputs.writeVblank(value, cycle);
  const blank = value & 2 ? BLANK : 0;
  if (blank == (i32(Tracks.register(Track.Control).value) & BLANK)) return;
  detectCollisions(clock + WRITE_DELAY);
  Tracks.writeControl(BLANK, blank, clock + WRITE_DELAY);
}

/** RDY is let go as a line begins, so a strobe that ends just then does not wait at all. */
function strobeWsync(clock: i32): void {
  if (clock != 0) holdUntil(beam.lineEnd);
}

/** The horizontal counter restarts one cycle later. The objects' counters are left as they are. */
function strobeRsync(clock: i32, cycle: i64): void {
  beam.lineEnd = cycle + 1;
  if (clock < beam.blankEnd) beam.blankEnd = max(beam.blankEnd, beam.clockAt(beam.lineEnd));
  requestPoll();
}

function writeCtrlpf(value: i32, clock: i32): void {
  playfield.writeReflect((value & 1) != 0, clock);
  Tracks.writeControl(SCORE | PRIORITY, value, clock);
  ball.setWidth(value);
  ball.update(clock);
}

function writeAudio(register: i32, value: i32, clock: i32): void {
  const channel = audioChannel((register - Write.AUDC0) & 1);
  if (!Output.unseen) audio.advance(clock);
  if (register <= Write.AUDC1) channel.control = u8(value & 0x0f);
  else if (register <= Write.AUDF1) channel.frequency = u8(value & 0x1f);
  else channel.volume = u8(value & 0x0f);
  if (!Output.unseen) audio.mix(clock);
}
