/** The BASIC programs that basic.ts times. Each is timed from its `START` to its `FINISH`. */

/** A program reports its progress at this address. */
export const PROGRESS = 0x400;
export const STARTED = 1;
export const FINISHED = 2;

const START = `POKE ${PROGRESS},${STARTED}`;
const FINISH = `POKE ${PROGRESS},${FINISHED}:END`;

/** Benchmarks 2 to 8 count to `passes` with IF, and each has its own lines inside the loop. */
function counted(lines: string[], passes: number = 1000): string[] {
  return [
    `300 ${START}`,
    "400 K=0",
    "500 K=K+1",
    ...lines,
    `600 IF K<${passes} THEN 500`,
    `700 ${FINISH}`,
  ];
}

/** A FOR loop over I, with lines numbered below 100 to set it up and from 900 for subroutines. */
function repeated(passes: number, lines: string[]): string[] {
  return [`100 ${START}`, `110 FOR I=1 TO ${passes}`, ...lines, "700 NEXT", `710 ${FINISH}`];
}

const SUMS = "510 A=K/2*3+4-5";
const CALL = [SUMS, "520 GOSUB 820", "820 RETURN"];
const INNER_LOOP = [...CALL, "430 DIM M(5)", "530 FOR L=1 TO 5", "540 NEXT L"];

const RUGG_FELDMAN = {
  "1: an empty FOR loop": [`300 ${START}`, "400 FOR K=1 TO 1000", "500 NEXT K", `700 ${FINISH}`],
  "2: a loop made with IF": counted([]),
  "3: sums with variables": counted(["510 A=K/K*K+K-K"]),
  "4: sums with constants": counted([SUMS]),
  "5: and a GOSUB": counted(CALL),
  "6: and an inner loop": counted(INNER_LOOP),
  "7: and an array": counted([...INNER_LOOP, "535 M(L)=A"]),
  "8: `^`, LOG and SIN": counted(["530 A=K^2", "540 B=LOG(K)", "550 C=SIN(K)"], 100),
};

const GAME_LOOPS = {
  "PRINT, scrolling": repeated(300, ['200 PRINT "SCORE";I*10;TAB(20);"FUEL";I/7']),
  "LOCATE, COLOR and PRINT": repeated(500, [
    '200 LOCATE 1+(I AND 15),1+(I AND 31):COLOR I AND 15:PRINT "<*>";',
  ]),
  "POKE and PEEK": repeated(1000, ["200 POKE 30000+I,PEEK(29999+I)+1 AND 255"]),
  "VPOKE and VPEEK": repeated(1000, ["200 VPOKE 1,$B000+I*2,VPEEK(1,$B100+I*2)"]),
  "GET and JOY": repeated(1000, ['200 GET K$:IF K$="" THEN J=JOY(0) AND 15']),
  Strings: repeated(500, [
    '10 A$="THE QUICK BROWN FOX"',
    "200 B$=MID$(A$,1+(I AND 7),5)+CHR$(65)+STR$(I)",
    "210 IF LEFT$(B$,1)<RIGHT$(A$,1) THEN N=N+LEN(B$)+ASC(B$)+VAL(RIGHT$(B$,1))",
  ]),
  Arrays: repeated(1000, [
    "10 DIM B%(15,15),H(15)",
    "200 X=I AND 15:B%(X,15-X)=B%(15-X,X)+1:H(X)=H(X)+I",
  ]),
  "GOSUB, ON and IF": repeated(1000, [
    "200 ON 1+(I AND 1) GOSUB 900,910",
    "210 IF X>9 AND Y>9 OR I=5 THEN X=0:Y=0",
    "900 X=X+1:RETURN",
    "910 Y=Y+1:RETURN",
  ]),
  "READ and FN": repeated(500, [
    "10 DEF FN D(X)=X*X+1",
    "200 RESTORE:READ A,B,C$:Y=FN D(A)+B",
    "900 DATA 12,3.5,SHIP",
  ]),
  "RND and INT": repeated(1000, ["10 X=RND(-1)", "200 X=INT(RND(1)*40)"]),
};

const FUNCTIONS = Object.fromEntries(
  ["SQR(X)", "LOG(X)", "EXP(X)", "X^X", "SIN(X)", "COS(X)", "TAN(X)", "ATN(X)"].map((formula) => [
    `\`${formula}\``,
    repeated(200, ["10 D=.037", `200 X=X+D:Y=${formula}`]),
  ]),
);

/** Replaces the strings of an array over and over, so that memory fills and must be collected. */
function collecting(count: number): string[] {
  return repeated(6000, [
    `10 N=${count}:DIM A$(N-1):FOR I=0 TO N-1:A$(I)=STR$(I):NEXT`,
    '200 A$(J)=STR$(I)+"!":J=J+1:IF J=N THEN J=0',
  ]);
}

export const PROGRAMS: Record<string, string[]> = {
  ...RUGG_FELDMAN,
  ...GAME_LOOPS,
  ...FUNCTIONS,
  "Collecting among 100 strings": collecting(100),
  "Collecting among 3,000 strings": collecting(3000),
};
