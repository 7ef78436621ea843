import { expect } from "vitest";
import { RAM_BANK, VERA, word } from "../api.ts";
import { audioCases, manualOnlyCases } from "./bank.ts";

const SILENT = [0, 0, 0xc0, 0x3f];
const A440 = [...word(1181), 0xff, 0x3f];
const [ADDR_M, ADDR_H] = [VERA.ADDR + 1, VERA.ADDR + 2];

audioCases("PSG calls", {
  "psg_init silences every voice and forgets its attenuation"(audio) {
    audio.psg_setatten(15, 9);
    audio.psg_playfreq(15, 1, 2);
    audio.bas_psgwav(0, 0x80);
    audio.psg_init();
    for (let voice = 0; voice < 16; voice++) expect(audio.voice(voice)).toEqual(SILENT);
    audio.psg_setvol(15, 63);
    expect(audio.voice(15)[2]).toBe(0xff);
  },

  "psg_setfreq changes only the frequency, and psg_playfreq turns the voice up too"(audio) {
    audio.psg_setfreq(3, 0x34, 0x12);
    audio.psg_playfreq(4, 0x78, 0x56);
    expect([audio.voice(3), audio.voice(4)]).toEqual([
      [0x34, 0x12, 0xc0, 0x3f],
      [0x78, 0x56, 0xff, 0x3f],
    ]);
  },

  "psg_setatten comes off psg_setvol's volume at once, down to silence"(audio) {
    const volumes = [
      [40, 0],
      [40, 15],
      [20, 15],
      [10, 15],
      [10, 0],
    ].map(([volume, attenuation]) => {
      audio.psg_setvol(2, volume);
      audio.psg_setatten(2, attenuation);
      return audio.voice(2)[2] - 0xc0;
    });
    expect(volumes).toEqual([40, 25, 5, 0, 10]);
  },

  "psg_setpan keeps the volume, and psg_getpan tells it"(audio) {
    audio.psg_setvol(9, 33);
    for (const pan of [0, 2, 3, 1]) {
      audio.psg_setpan(9, pan);
      expect(audio.voice(9)[2]).toBe((pan << 6) | 33);
      expect(audio.psg_getpan(9)).toMatchObject({ a: 9, x: pan });
    }
  },

  "psg_write attenuates only a volume, and psg_read gives back what was written"(audio) {
    audio.psg_setatten(1, 16);
    [0x11, 0x22, 0x73, 0x44].forEach((a, i) => {
      expect(audio.psg_write(a, 4 + i)).toMatchObject({ a, x: 4 + i });
      expect(audio.psg_read(0, 4 + i)).toMatchObject({ a, x: 4 + i });
    });
    expect(audio.voice(1)).toEqual([0x11, 0x22, 0x63, 0x44]);
  },

  "psg_write keeps VERA's address and the RAM bank"(audio, x16) {
    x16.seek(0x04321);
    x16.store(RAM_BANK, 3);
    audio.psg_write(0xe0, 2);
    expect([audio.voice(0)[2], x16.peek(RAM_BANK)]).toEqual([0xe0, 3]);
    expect(x16.read(VERA.ADDR, 3)).toEqual([0x21, 0x43, 0x10]);
  },

  "psg_write_fast uses the page that the caller has set"(audio, x16) {
    audio.psg_setatten(7, 1);
    x16.store(ADDR_M, 0xf9);
    x16.store(ADDR_H, 0x01);
    expect(audio.psg_write_fast(0xbf, 30)).toMatchObject({ a: 0xbf, x: 30 });
    expect(audio.voice(7)[2]).toBe(0xbe);
  },

  "bas_psgwav sets the waveform byte"(audio) {
    audio.bas_psgwav(5, 0x85);
    expect(audio.voice(5)).toEqual([0, 0, 0xc0, 0x85]);
  },

  "bas_psgnote plays a note, ignores $xD and releases on $x0"(audio) {
    for (const note of [0x4a, 0x2d]) {
      expect(audio.bas_psgnote(6, note).c).toBe(false);
      expect(audio.voice(6)).toEqual(A440);
    }
    audio.bas_psgnote(6, 0x40);
    expect(audio.voice(6)[2]).toBe(0xc0);
  },

  "bas_psgfreq plays hertz, refuses too many and releases on 0"(audio) {
    expect(audio.bas_psgfreq(6, ...word(440)).c).toBe(false);
    expect(audio.bas_psgfreq(6, ...word(25000)).c).toBe(true);
    expect(audio.voice(6)).toEqual(A440);
    audio.bas_psgfreq(6, 0, 0);
    expect(audio.voice(6)[2]).toBe(0xc0);
  },
});

manualOnlyCases("PSG calls, as the manual has them", {
  "every call keeps port 0 while port 1 is selected"(audio, x16) {
    x16.seek(0x04321);
    x16.store(VERA.CTRL, 1);
    for (const name of ["psg_write", "psg_read", "psg_setfreq", "psg_getpan"]) audio[name](1, 2);
    expect(x16.peek(VERA.CTRL)).toBe(1);
    x16.store(VERA.CTRL, 0);
    expect(x16.read(VERA.ADDR, 3)).toEqual([0x21, 0x43, 0x10]);
  },

  "psg_getatten gives what was set"(audio) {
    audio.psg_setatten(11, 23);
    expect(audio.psg_getatten(11)).toMatchObject({ a: 11, x: 23 });
  },

  "psg_read with the carry set gives the volume as VERA has it"(audio) {
    audio.psg_setvol(1, 40);
    audio.psg_setatten(1, 15);
    expect(audio.psg_read(0, 6, 0, true).a).toBe(0xc0 | 25);
  },
});
