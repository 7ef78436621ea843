import { basicCases } from "./cases.ts";

const YM = { KEY_CODE: 0x28, PAN: 0x20, LFO_SPEED: 0x18 };

const onPsg = (typed: string) => ({ typed, parts: ["PSG"] });

/** The instruments are our own, so a case looks only at the registers and keys that it names. */
const onFm = (typed: string, look) => ({
  typed,
  run: ({ machine }) => look(machine.state.bytes("ymRegisters"), machine.state.struct("ym").keys),
});
const notes = (registers, keys) => [keys, ...registers.slice(YM.KEY_CODE, YM.KEY_CODE + 16)];
const keysDown = (_, keys) => keys;
const sides = (registers) => [...registers.slice(YM.PAN, YM.PAN + 8)].map((byte) => byte >> 6);

basicCases("FM", {
  FMNOTE: onFm("FMNOTE 0,$4A:FMNOTE 1,$11:FMNOTE 1,0:FMNOTE 2,-$3B:FMNOTE 7,$7C", notes),
  FMFREQ: onFm("FMFREQ 0,17:FMFREQ 1,440:FMFREQ 2,4434:FMFREQ 3,256:FMFREQ 3,0", notes),
  FMDRUM: onFm("FMDRUM 1,25:FMDRUM 2,87:FMDRUM 3,40:FMDRUM 3,0", keysDown),
  FMPLAY: onFm('FMPLAY 3,"T255L32O2CE"', notes),
  FMCHORD: onFm('FMCHORD 7,"O3CEG"', notes),
  FMPAN: onFm("FMPAN 0,1:FMPAN 1,2:FMPAN 2,1:FMPAN 2,3", sides),
  FMVIB: onFm("FMVIB 200,127", (registers) => registers[YM.LFO_SPEED]),
  FMPOKE: onFm("FMPOKE $29,$4A:FMPOKE 8,$79", notes),
  FMINIT: onFm("FMPAN 0,1:FMNOTE 1,$41:FMINIT", (registers, keys) => [keys, sides(registers)]),
  "FMINST changes the instrument": {
    run(x16) {
      const patch = (number) => {
        x16.enter(`FMINST 4,${number}`);
        return String(x16.machine.state.bytes("ymRegisters").filter((_, i) => i % 8 === 4));
      };
      const [piano, last, again] = [0, 162, 0].map(patch);
      return [piano === last, piano === again];
    },
  },
  FMVOL: `1 FOR V=0 TO 63 STEP 9:FMVOL 5,V:POKE 780,5:SYS $C099:PRINT PEEK(781);:NEXT
    BANK 1,10:RUN`,
  "the channel must exist": `FMNOTE 8\nFMFREQ 8,440\nFMDRUM 8,30\nFMINST 8,0\nFMVOL 8,0\nFMPAN 8,1
    FMPLAY 8,""\nFMCHORD 8,""\nFMNOTE 256,1`,
  "errors of pitch": `FMNOTE 0,$80\nFMNOTE 0,-255\nFMNOTE 0,256\nFMFREQ 0,16\nFMFREQ 0,4435
    FMFREQ 0,-440`,
  "other errors": `FMDRUM 0,24\nFMDRUM 0,88\nFMINST 0,163\nFMVIB 0,128\nFMVIB 256,0\nFMVOL 0,64
    FMPAN 0,0\nFMPAN 0,4\nFMPOKE 256,0\nFMPOKE 0,256\nFMPLAY 0,1\nFMINIT 1`,
});

basicCases("PSG", {
  PSGNOTE: onPsg("PSGNOTE 0,$4A:PSGNOTE 1,-$41:PSGNOTE 15,$11:PSGNOTE 15,0"),
  PSGFREQ: onPsg("PSGFREQ 0,1:PSGFREQ 1,24319:PSGFREQ 2,440:PSGFREQ 2,0"),
  PSGVOL: onPsg("PSGVOL 0,20:PSGNOTE 0,$41:PSGNOTE 1,$41:PSGVOL 1,0"),
  PSGWAV: onPsg("PSGWAV 3,200:PSGWAV 15,0"),
  PSGPAN: onPsg("PSGPAN 0,1:PSGPAN 1,2:PSGPAN 2,3"),
  PSGPLAY: onPsg('PSGPLAY 2,"T255L32O2C"+"E":PSGPLAY 3,""'),
  PSGCHORD: onPsg('PSGCHORD 15,"O3G>CE"'),
  PSGINIT: onPsg("PSGWAV 0,200:PSGVOL 1,5:PSGNOTE 2,$41:PSGINIT:PSGNOTE 1,$41"),
  "the voice must exist": `PSGNOTE 16,1\nPSGFREQ 16,1\nPSGVOL 16\nPSGWAV 16,0\nPSGPAN 16,1
    PSGPLAY 16,""\nPSGCHORD 16,""`,
  "other errors": `PSGNOTE 0,$80\nPSGNOTE 0,256\nPSGFREQ 0,24320\nPSGFREQ 0,-1\nPSGVOL 0,64
    PSGPAN 0,0\nPSGPAN 0,4\nPSGWAV 0,256\nPSGCHORD 0,1`,
});
