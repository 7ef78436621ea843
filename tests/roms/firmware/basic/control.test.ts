import { expect, test } from "vitest";
import { basicCases } from "./cases.ts";
import { freshPrompt } from "./prompt.ts";

basicCases("branches", {
  "GOTO, GO TO and REM": `
    10 GOTO 1000:?"NO"
    20 ?"B":GO TO 30 ANYTHING
    30 REM :?"NO"
    40 END
    1000 ?"A":GOTO 20
    RUN
    GOTO 1000
    GOTO 25
    GOTO 64000
    GOTO
    GO 10`,
  "GOSUB and RETURN": `
    10 GOSUB 100:?"B":GOSUB 200 JUNK:?"D":END
    100 ?"A":RETURN
    200 FOR I=1 TO 9:GOSUB 100:?"C":RETURN
    RUN
    GOSUB 100:?"TYPED"
    RETURN
    FOR I=1 TO 2:RETURN
    GOSUB 5`,
  "GOSUBs fill the stack": `
    1 ?"#";:GOSUB 1
    RUN`,
  "GOSUBs fill what FORs leave of the stack": `
    1 FOR I=1 TO 2:FOR J=1 TO 2
    2 ?"#";:GOSUB 2
    RUN`,
  "IF and THEN": `
    10 IF 1 THEN ?"A":?"B"
    20 IF 0 THEN ?"NO":?"NO"
    30 IF -.1 GOTO 50
    40 ?"NO"
    50 IF "X" THEN IF 2>1 THEN 70
    60 ?"NO"
    70 IF "" THEN ?"NO"
    80 IF 1 THEN:IF 1 THEN A=5:IF A THEN GOSUB 100:?"D"
    90 IF 1 ?"NO"
    100 ?"C":RETURN
    RUN`,
  ON: `
    10 FOR I=0 TO 4:ON I GOSUB 100,200 , 300:?I:NEXT
    20 ON 2.9 GOTO 100,40:?"NO"
    40 ON 3 GOTO 100:?"PAST":END
    100 ?"A";:RETURN
    200 ?"B";:RETURN
    300 ?"C";:RETURN
    RUN
    ON -1 GOTO 10
    ON 256 GOTO 10
    ON 1 PRINT
    ON 2 GOTO 10,,20`,
  "DATA is passed over": '1 DATA 1,"A:B",C:?"X"\nRUN',
  "words that start no statement": `
    THEN
    STEP 1
    SIN(1)
    MX=1
    :::?1::`,
});

basicCases("loops", {
  "FOR, TO, STEP and NEXT": `
    FOR I=1 TO 3:?I;:NEXT:?I
    FOR I=3 TO 1 STEP -1:?I;:NEXT I:?I
    FOR I=0 TO 1 STEP .1:?I;:NEXT:?I
    FOR I=5 TO 1:?I;:NEXT:?I
    FOR I=1 TO 5 STEP 0:I=I+1:?I;:NEXT`,
  "the limit and the step are worked out once": "N=3:S=1:FOR I=1 TO N STEP S:N=9:S=2:?I;:NEXT",
  nested: `
    FOR I=1 TO 2:FOR J=1 TO 2:?I;J:NEXT J,I
    FOR I=1 TO 2:FOR J=1 TO 9:?I;J:NEXT I:NEXT J`,
  "one that starts again takes no more stack": `
    1 FOR I=1 TO 2:FOR J=1 TO 2:N=N+1:IF N<50 THEN 1
    2 NEXT:NEXT:?N:NEXT
    RUN`,
  "a subroutine cannot see its caller's": `
    1 FOR I=1 TO 2:GOSUB 3:NEXT:GOSUB 4
    3 FOR I=I TO I:NEXT:?I:RETURN
    4 FOR K=1 TO 2:GOSUB 5
    5 NEXT K
    RUN`,
  "they fill the stack": {
    typed: `
    1 FORA=1TO2:FORB=1TO2:FORC=1TO2:FORD=1TO2:FORE=1TO2:FORF=1TO2
    2 FORG=1TO2:FORH=1TO2:FORI=1TO2:?"NINE":FORJ=1TO2:FORK=1TO2:?"ELEVEN"
    RUN`,
    // Ours has room to set the last variable.
    ignoresMemory: true,
  },
  misused: `
    NEXT
    FOR I=1 TO 2:NEXT J
    FOR I%=1 TO 2
    FOR A(1)=1 TO 2
    FOR A$="A" TO 2
    FOR I=1
    FOR I=1 TO "A"
    FOR I=1 TO 2 STEP
    FOR I=1 TO 1:NEXT I,`,
});

basicCases("running", {
  "RUN forgets the variables": `
    10 ?"TEN";A
    20 ?"TWENTY";A
    A=1:RUN
    A=1:RUN 20
    A=1:GOTO 20
    RUN 15`,
  "STOP, END and CONT": `
    10 FOR I=1 TO 2:?I:STOP:NEXT
    20 END:?"ON"
    RUN
    ?I*10
    CONT
    CONT
    CONT
    CONT`,
  "what prevents CONT": `
    CONT
    10 STOP:?1/0:?2
    RUN
    CONT
    CONT
    RUN
    20 REM
    CONT
    RUN
    CLR
    CONT`,
  "a typed error after STOP": `
    10 STOP:?"ON"
    RUN
    OOPS
    CONT`,
  "typed STOP and END, and arguments that they do not take": `
    STOP
    END:?"NO"
    END 5
    STOP 5
    CONT 5`,
  "the STOP key": {
    typed: "10 GOTO 10\n20 REM",
    run(x16) {
      for (const command of ["RUN", "CONT"]) {
        x16.machine.send({ type: "text", text: `${command}\n` });
        x16.frames(5);
        x16.press("Pause");
        x16.waitForInput();
      }
    },
  },
  "a handler on IGONE sees each statement, and can read it through $E7": {
    run(x16) {
      const next = x16.read(0x308, 2);
      // INC $0480, and then on to the old handler.
      x16.write(0x400, [0xee, 0x80, 0x04, 0x4c, ...next]);
      // JSR $ED, STA $0481, JSR $E7, STA $0482, JMP $E7.
      x16.write(0x410, [0x20, 0xed, 0, 0x8d, 0x81, 4, 0x20, 0xe7, 0, 0x8d, 0x82, 4, 0x4c, 0xe7, 0]);
      x16.write(0x308, [0x00, 0x04]);
      x16.enter("1 A=1:IF A THEN B=2\n2 SYS 1040, Q:?B\nRUN");
      return x16.read(0x480, 3);
    },
  },
});

test("IF goes by a string variable, where the official ROM goes by the last number", async () => {
  const lines = 'A$="X":N=0:IF A$ THEN ?"YES"\nA$="":N=1:IF A$ THEN ?"NO"';
  expect((await freshPrompt()).enter(lines).match(/YES|NO/g)).toEqual(["YES"]);
});
