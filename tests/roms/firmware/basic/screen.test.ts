import { expect, test } from "vitest";
import { VRAM } from "../api.ts";
import { basicCases } from "./cases.ts";
import { freshPrompt } from "./prompt.ts";

/** A subroutine that prints where the selected port points. */
const SHOW_PORT = "9 A=PEEK($9F20):B=PEEK($9F21):C=PEEK($9F22):PRINT A;B;C:RETURN";
const seeing = (part: string) => (typed: string) => ({ typed, parts: [part, "VERA"] });
const [inBitmap, inSprites] = [seeing("bitmap"), seeing("sprites")];
const drawn = (lines: string) => inBitmap(`SCREEN 128\n${lines}`);

basicCases("the text screen", {
  "SCREEN sets a mode": { typed: "SCREEN 4:PRINT PEEK($386);PEEK($387)", parts: ["VERA"] },
  "SCREEN toggles for 255 or any negative number": `SCREEN -1:PRINT PEEK($261)
    SCREEN -2:PRINT PEEK($261)\nSCREEN 1:SCREEN 255:PRINT PEEK($261)`,
  "SCREEN's errors": 'SCREEN\nSCREEN 12\nSCREEN 129\nSCREEN 256\nSCREEN "A"',
  "CLS clears it": { typed: "PRINT 1:CLS:PRINT 2", parts: ["row 0", "row 1"] },
  "CLS takes no argument": "CLS 1",
  "COLOR sets one colour or both": `FOR I=0 TO 15:COLOR I:PRINT PEEK($376);:NEXT
    COLOR 3,4:PRINT PEEK($376)`,
  "COLOR's errors": "COLOR 16\nCOLOR 2,16\nCOLOR ,1\nPRINT PEEK($376)",
  "COLOR and CLS follow CMD": 'OPEN 1,8,1,"F":CMD 1:COLOR 5,2:CLS:PRINT#1:CLOSE 1',
  "LOCATE counts from 1, and may keep the column": {
    typed: 'LOCATE 5,7:PRINT "A";:LOCATE 9:PRINT "B"',
    parts: ["row 4", "row 8"],
  },
  "LOCATE stays on the screen": `LOCATE 0\nLOCATE 61\nLOCATE 60,80\nLOCATE 1,0\nLOCATE 1,81
    SCREEN 3:LOCATE 31\nLOCATE 1,41`,
});

basicCases("video memory", {
  "VPOKE and VPEEK reach both banks": inBitmap(
    "VPOKE 0,1,7:VPOKE 1,2,VPEEK(0,1)+1:PRINT VPEEK(1,VPEEK(0,1)-5)",
  ),
  "they leave the port on the byte": `1 VPOKE 1,$1234,5:GOSUB 9:V=VPEEK(0,0)*0:GOSUB 9:END
    ${SHOW_PORT}\nRUN`,
  "they aim the selected port": `1 POKE $9F25,1:VPOKE 1,$1234,5:POKE $9F25,0:PRINT
    2 POKE $9F25,1:A=PEEK($9F20):POKE $9F25,0:PRINT A\nRUN`,
  "higher banks belong to cards": inBitmap("FOR B=2 TO 20:VPOKE B,B,9:PRINT VPEEK(B,B);:NEXT"),
  "their errors": `VPOKE 256,0,0\nVPOKE 0,65536,0\nVPOKE 0,-1,0\nVPOKE 0,0,256\nVPOKE 0,0
    PRINT VPEEK(0)\nPRINT VPEEK(0,65536)`,
  "TILE, TDATA and TATTR": `1 TILE 70,50,1,2:GOSUB 9:D=TDATA(70,50):GOSUB 9:E=TATTR(70,50):GOSUB 9
    2 TILE 70,50,TDATA(70,50)+2:GOSUB 9:PRINT D;E;TDATA(70,50);TATTR(70,50):END\n${SHOW_PORT}\nRUN`,
  "they follow the map's place and size": inBitmap(`1 POKE $9F35,2:POKE $9F34,0:TILE 31,31,1
    2 POKE $9F34,$F0:TILE 200,100,2,3:POKE $9F34,$A0:TILE 127,127,4
    3 POKE $9F34,$60:POKE $9F35,$D8\nRUN`),
  "they stay on the map": `TILE 127,63,1\nTILE 128,5,1\nTILE 0,64,1\nTILE 0,0,256\nTILE -1,0,0
    TILE 0,0\nPRINT TDATA(128,0)\nPRINT TATTR(0,64)`,
});

test("TILE works on a map 64 cells wide, where the official ROM hangs", async () => {
  const x16 = await freshPrompt();
  x16.enter("POKE $9F34,$50:TILE 60,50,4,5:POKE $9F34,$60");
  expect(x16.vram(VRAM.TEXT + 2 * (64 * 50 + 60), 2)).toEqual([4, 5]);
});

basicCases("drawing", {
  PSET: drawn("PSET 1,1,5:PSET 319,239,6:PSET 2,2"),
  LINE: drawn("LINE 0,0,9,3,5:LINE 319,239,310,236"),
  FRAME: drawn("FRAME 1,0,4,3,5:FRAME 260,2,250,0"),
  RECT: drawn("RECT 1,0,4,3,5:RECT 260,0,250,2"),
  RING: drawn("RING 0,0,9,5,5:RING 26,4,21,0"),
  OVAL: drawn("OVAL 0,0,9,5,5:OVAL 26,4,21,0"),
  "CHAR draws, and starts each text plain": drawn(
    `CHAR 20,20,5,CHR$(4)+"  "+CHR$(6):CHAR 40,20,7," "+CHR$(18)+" "
    CHAR 10,10,1,"WIDTH":PRINT PEEK(2);PEEK(4)`,
  ),
  "they need the bitmap": `PSET 1,1\nLINE 0,0,1,1\nFRAME\nRECT 0,0,1,1\nRING 1\nOVAL 1
    CHAR 0,0,0,"A"`,
  "they stay on it": drawn(`PSET 320,0\nPSET 0,240\nPSET -1,0\nPSET 0,0,256\nPSET 1,1,
    LINE 0,0,320,0\nLINE 0,0,1\nRECT 0,0,0,240\nFRAME -1,0,0,0\nOVAL 0,0,320,5\nRING 0,0,5,240
    CHAR 320,0,1,"A"\nCHAR 0,0,"A"\nCHAR 0,0,1,5`),
});

test("CHAR draws nothing for an empty string, and a shape's arguments may read the clock", async () => {
  const x16 = await freshPrompt();
  x16.enter('SCREEN 128:CHAR 0,6,5,"":LINE 1,0,LEN(TI$),0,LEN(DA$)');
  const rest = new Array(320 * 10 - 7).fill(1);
  expect(x16.vram(0, 320 * 10)).toEqual([1, 8, 8, 8, 8, 8, 8, ...rest]);
});

basicCases("sprites", {
  "SPRITE sets what it is given, and shows sprites": inSprites(
    `SPRITE 2,1,5,2,1,3,1:SPRITE 3,1,5,2,1,3,1:SPRITE 3,2
    SPRITE 127,1,5,2,1,3,1:SPRITE 127,2,1,1,2:VPOKE 1,$FC0E,255:SPRITE 1,0,0,0`,
  ),
  "SPRITE's errors": inSprites(`SPRITE 128,0\nSPRITE 1,4\nSPRITE 2,1,16\nSPRITE 3,1,1,4
    SPRITE 4,1,1,1,4\nSPRITE 5,1,1,1,1,4\nSPRITE 6,1,1,1,1,1,2\nSPRITE 7`),
  SPRMEM: inSprites("SPRMEM 1,1,$3020,1:SPRMEM 1,0,$FFFF:SPRMEM 2,3,64,1:SPRMEM 2,1,95,0"),
  "SPRMEM's errors": inSprites("SPRMEM 128,0,0\nSPRMEM 2,0,64,2\nSPRMEM 3,0\nSPRMEM 4,0,-1"),
  MOVSPR: inSprites("MOVSPR 1,320,-10:MOVSPR 127,-32768,32767"),
  "MOVSPR's errors": inSprites("MOVSPR 128,0,0\nMOVSPR 2,32768,0\nMOVSPR 4,1"),
  "where they leave the port": `1 POKE $9F25,3:SPRITE 1,1:GOSUB 9:SPRITE 1,1,1:GOSUB 9
    2 SPRMEM 1,1,1:GOSUB 9:MOVSPR 1,1,1:GOSUB 9:PRINT PEEK($9F25):END\n${SHOW_PORT}\nRUN`,
});
