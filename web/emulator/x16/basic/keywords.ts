/** BASIC's keywords and their tokens, as in `roms/firmware/basic/keywords.inc`. */

export interface Keyword {
  name: string;
  /** One byte, or for the X16's own keywords `Token.Extended` times 256 and a second byte. */
  token: number;
}

export const Token = {
  Data: 0x83,
  Rem: 0x8f,
  Print: 0x99,
  Sys: 0x9e,
  /** The first byte of a two-byte token. */
  Extended: 0xce,
  Pi: 0xff,
} as const;

/** In the order in which typed text is matched. */
export const KEYWORDS: readonly Keyword[] = [
  ...numbered(
    0x80,
    "END FOR NEXT DATA INPUT# INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP ON " +
      "WAIT LOAD SAVE VERIFY DEF POKE PRINT# PRINT CONT LIST CLR CMD SYS OPEN CLOSE GET NEW " +
      "TAB( TO FN SPC( THEN NOT STEP + - * / ^ AND OR > = < SGN INT ABS USR FRE POS SQR RND LOG " +
      "EXP COS SIN TAN ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO",
  ),
  ...numbered(
    0xce80,
    "MON DOS OLD GEOS VPOKE VLOAD SCREEN PSET LINE FRAME RECT CHAR MOUSE COLOR TEST RESET CLS " +
      "CODEX LOCATE BOOT KEYMAP BLOAD BVLOAD BVERIFY BANK FMINIT FMNOTE FMDRUM FMINST FMVIB " +
      "FMFREQ FMVOL FMPAN FMPLAY FMCHORD FMPOKE PSGINIT PSGNOTE PSGVOL PSGWAV PSGFREQ PSGPAN " +
      "PSGPLAY PSGCHORD REBOOT POWEROFF I2CPOKE SLEEP BSAVE MENU REN LINPUT# LINPUT BINPUT# " +
      "HELP BANNER EXEC TILE EDIT SPRITE SPRMEM MOVSPR BASLOAD OVAL RING HBLOAD",
  ),
  ...numbered(
    0xced0,
    "VPEEK MX MY MB JOY HEX$ BIN$ I2CPEEK POINTER STRPTR RPT$ MWHEEL TDATA TATTR MOD",
  ),
];

const BY_TOKEN: ReadonlyMap<number, Keyword> = new Map(
  KEYWORDS.map((keyword) => [keyword.token, keyword]),
);

/** The keyword whose token starts at `at`, which must be outside quotes, REM and DATA. */
export function keywordAt(bytes: ArrayLike<number>, at: number): Keyword | undefined {
  return BY_TOKEN.get(
    bytes[at] === Token.Extended ? (Token.Extended << 8) | bytes[at + 1] : bytes[at],
  );
}

export function bytesOfToken(token: number): number[] {
  return token > 0xff ? [token >> 8, token & 0xff] : [token];
}

function numbered(first: number, names: string): Keyword[] {
  return names.split(" ").map((name, i) => ({ name, token: first + i }));
}
