import { expect } from "vitest";
import { API, OP, RAM_BANK, ROM_BANK, word } from "../api.ts";
import { addressOf, AUDIO_BANK, audioCases, manualOnlyCases } from "./bank.ts";

const [CONNECT, KC, KF, TL] = [0x20, 0x28, 0x30, 0x60];
const OK = { c: false };
const BUFFER = 0x1000;

/** Connection 4, so its carriers are the last two operators. */
const PATCH = [0x1c, ...Array.from({ length: 25 }, (_, i) => 0x11 + i)];
const PATCH_LEVELS = PATCH.slice(6, 10);

const patchRegisters = (channel) =>
  [CONNECT, ...PATCH.slice(1).map((_, i) => 0x38 + 8 * i)].map((base) => base + channel);
const patchOn = (audio, channel) => audio.chip(...patchRegisters(channel));
const levels = (audio, channel) => audio.chip(...[0, 8, 16, 24].map((slot) => TL + slot + channel));
const panned = (pan) => [PATCH[0] | (pan << 6), ...PATCH.slice(1)];

function loadPatch(audio, x16, channel, address = BUFFER) {
  x16.write(address, PATCH);
  expect(audio.ym_loadpatch(channel, ...word(address))).toMatchObject(OK);
}

/** Holds a note that has faded, and tells whether `strike` starts its attack again. */
function restrikes(audio, x16, strike) {
  audio.ym_init();
  audio.ym_write(31, 0x82);
  audio.ym_write(19, 0xa2);
  audio.ym_write(0xf0, 0xe2);
  audio.ym_trigger(2);
  x16.frames(20);
  expect(strike()).toMatchObject(OK);
  x16.frames(1);
  expect(audio.isKeyDown(2)).toBe(true);
  return x16.machine.state.struct("ymEnvelope", 2).attenuation < 500;
}

function openPatchFile(x16, bytes) {
  x16.putFile("VOICE.YMP", bytes);
  x16.nameFile("VOICE.YMP", { number: 5, secondary: 5 });
  x16.call(API.OPEN);
}

audioCases("YM2151 calls", {
  "ym_init clears the chip but for its panning, and releases every key"(audio) {
    audio.ym_trigger(3);
    audio.ym_setatten(3, 9);
    audio.bas_fmvib(200, 20);
    expect(audio.ym_init()).toMatchObject(OK);
    const addresses = Array.from({ length: 256 }, (_, i) => i).slice(0x0f);
    expect(audio.chip(...addresses)).toEqual(
      addresses.map((address) => (address >> 3 === 4 ? 0xc0 : 0)),
    );
    expect([audio.isKeyDown(3), audio.ym_getatten(3).x]).toEqual([false, 0]);
  },

  "ym_write reaches the chip, and ym_read gives it back"(audio) {
    expect(audio.ym_write(0x5a, 0x4b)).toMatchObject({ a: 0x5a, x: 0x4b, ...OK });
    expect(audio.ym_read(0, 0x4b)).toMatchObject({ a: 0x5a, x: 0x4b, ...OK });
    expect(audio.chip(0x4b)).toEqual([0x5a]);
  },

  "ym_read finds PMD at $1A"(audio) {
    audio.ym_write(0x85, 0x19);
    audio.ym_write(0x06, 0x19);
    expect([0x19, 0x1a].map((x) => audio.ym_read(0, x).a)).toEqual([0x06, 0x85]);
  },

  "ym_setatten lowers the carriers of each connection, and ym_getatten tells it"(audio, x16) {
    loadPatch(audio, x16, 1);
    expect(audio.ym_setatten(1, 10)).toMatchObject({ a: 1, x: 10, ...OK });
    expect(audio.ym_getatten(1)).toMatchObject({ a: 1, x: 10 });
    [1, 1, 1, 1, 2, 3, 3, 4].forEach((carriers, connection) => {
      audio.ym_write(0xc0 | connection, CONNECT + 1);
      expect(levels(audio, 1)).toEqual(
        PATCH_LEVELS.map((level, i) => level + (i >= 4 - carriers ? 10 : 0)),
      );
    });
  },

  "an attenuated level stops at silence, and ym_read gives it raw or cooked"(audio, x16) {
    loadPatch(audio, x16, 0);
    audio.ym_setatten(0, 0x70);
    audio.ym_write(0x20, TL + 24);
    expect(audio.chip(TL + 24)).toEqual([0x7f]);
    expect([false, true].map((cooked) => audio.ym_read(0, TL + 24, 0, cooked).a)).toEqual([
      0x20, 0x7f,
    ]);
  },

  "ym_setpan keeps the connection, and ym_getpan tells it"(audio, x16) {
    loadPatch(audio, x16, 6);
    for (const pan of [0, 1, 2, 3]) {
      expect(audio.ym_setpan(6, pan)).toMatchObject(OK);
      expect(patchOn(audio, 6)).toEqual(panned(pan));
      expect(audio.ym_getpan(6)).toMatchObject({ a: 6, x: pan });
    }
  },

  "ym_loadpatch reads the caller's RAM bank, and keeps the panning"(audio, x16) {
    audio.ym_setpan(7, 1);
    x16.store(RAM_BANK, 2);
    loadPatch(audio, x16, 7, 0xa0f0);
    expect([patchOn(audio, 7), x16.peek(RAM_BANK)]).toEqual([panned(1), 2]);
  },

  "ym_loaddefpatches and audio_init load the eight listed instruments"(audio) {
    const all = () => [0, 1, 2, 3, 4, 5, 6, 7].map((channel) => patchOn(audio, channel));
    audio.ym_init();
    [0, 5, 11, 35, 40, 56, 76, 88].forEach((number, channel) =>
      audio.ym_loadpatch(channel, number, 0, true),
    );
    const listed = all();
    expect(new Set(listed.map(String)).size).toBe(8);
    audio.ym_init();
    expect(audio.ym_loaddefpatches()).toMatchObject(OK);
    expect(all()).toEqual(listed);
    audio.ym_init();
    audio.psg_setvol(0, 9);
    audio.audio_init();
    expect([all(), audio.voice(0)[2]]).toEqual([listed, 0xc0]);
  },

  "ym_loadpatchlfn takes 26 bytes at a time from an open file"(audio, x16) {
    openPatchFile(x16, [...PATCH.map(() => 0), ...PATCH, 0]);
    expect(audio.ym_loadpatchlfn(3, 5)).toMatchObject(OK);
    expect(audio.ym_loadpatchlfn(4, 5)).toMatchObject(OK);
    expect(patchOn(audio, 4)).toEqual(panned(3));
  },

  "ym_loadpatchlfn reports a file that is short or not open"(audio, x16) {
    expect(audio.ym_loadpatchlfn(3, 5)).toMatchObject({ a: 3, c: true });
    openPatchFile(x16, PATCH.slice(0, 10));
    const { a, c } = audio.ym_loadpatchlfn(3, 5);
    expect([a & 0x40, c]).toEqual([0x40, true]);
  },

  "ym_setnote sets the pitch, ym_trigger presses the key and ym_release lets it go"(audio) {
    expect(audio.ym_setnote(5, 0x4a, 0x80)).toMatchObject(OK);
    expect([...audio.chip(KC + 5, KF + 5), audio.isKeyDown(5)]).toEqual([0x4a, 0x80, false]);
    expect([audio.ym_trigger(5).c, audio.isKeyDown(5)]).toEqual([false, true]);
    expect([audio.ym_release(5).c, audio.isKeyDown(5)]).toEqual([false, false]);
  },

  ...Object.fromEntries(
    [
      ["ym_trigger", 0, 0, [0, 0]],
      ["ym_playnote", 0x14, 0x40, [0x14, 0x40]],
      ["bas_fmnote", 0x21, 0x80, [0x1e, 0x80]],
      ["bas_fmfreq", 100, 0, [0x28, 0x60]],
    ].map(([name, x, y, pitch]) => [
      `${name} starts a new attack unless the carry is set`,
      (audio, x16) => {
        const results = [false, true].map((c) =>
          restrikes(audio, x16, () => audio[name](2, x, y, c)),
        );
        expect([results, audio.chip(KC + 2, KF + 2)]).toEqual([[true, false], pitch]);
      },
    ]),
  ),

  "bas_fmnote ignores $xD, refuses C0 and releases on $x0"(audio) {
    audio.bas_fmnote(0, 0x4a);
    expect([0x3d, 0x01].map((note) => audio.bas_fmnote(0, note).c)).toEqual([false, true]);
    expect([...audio.chip(KC), audio.isKeyDown(0)]).toEqual([0x4a, true]);
    expect([audio.bas_fmnote(0, 0x40).c, audio.isKeyDown(0)]).toEqual([false, false]);
  },

  "bas_fmfreq refuses what is out of range, and releases on 0"(audio) {
    audio.bas_fmfreq(0, ...word(440));
    expect([audio.bas_fmfreq(0, ...word(5000)).c, audio.isKeyDown(0)]).toEqual([true, true]);
    expect([audio.bas_fmfreq(0, 0, 0).c, audio.isKeyDown(0)]).toEqual([false, false]);
  },

  "bas_fmvib sets a triangle LFO with both depths"(audio, x16) {
    expect(audio.bas_fmvib(200, 15)).toMatchObject(OK);
    expect(audio.chip(0x18, 0x1b)).toEqual([200, 2]);
    expect({ ...x16.machine.state.struct("ymLfo") }).toMatchObject({
      amplitudeDepth: 15,
      phaseDepth: 15,
    });
  },

  "ym_setdrum loads what ym_playdrum also strikes"(audio) {
    const setup = (channel) => [...patchOn(audio, channel), ...audio.chip(KC + channel)];
    expect([audio.ym_setdrum(0, 38).c, audio.ym_playdrum(1, 38).c]).toEqual([false, false]);
    expect(setup(0)).toEqual(setup(1));
    expect([audio.isKeyDown(0), audio.isKeyDown(1)]).toEqual([false, true]);
  },

  "ym_get_chip_type finds a YM2151"(audio) {
    expect(audio.ym_get_chip_type().a).toBe(2);
  },

  "JSRFAR reaches the bank from another"(audio, x16) {
    x16.store(ROM_BANK, 4);
    x16.write(BUFFER, [
      OP.JSR,
      ...word(API.JSRFAR),
      ...word(addressOf("ym_write")),
      AUDIO_BANK,
      OP.RTS,
    ]);
    expect(x16.call(BUFFER, { a: 0x33, x: KC })).toMatchObject({ a: 0x33, x: KC, ...OK });
    expect(audio.chip(KC)).toEqual([0x33]);
  },
});

manualOnlyCases("YM2151 calls, as the manual has them", {
  "ym_loadpatchlfn loads all of a file of 26 bytes, and reports its end"(audio, x16) {
    openPatchFile(x16, PATCH);
    expect(audio.ym_loadpatchlfn(4, 5)).toMatchObject({ a: 0x40, c: true });
    expect(patchOn(audio, 4)).toEqual(panned(3));
  },
});
