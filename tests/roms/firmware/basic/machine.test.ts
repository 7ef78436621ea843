import { expect, test } from "vitest";
import { Stop } from "../../../../abi/core.ts";
import { basicCases } from "./cases.ts";
import { freshPrompt } from "./prompt.ts";

const hold = (x16, name) => x16.machine.send({ type: "button", name, down: true });

basicCases("the mouse and the joysticks", {
  "MOUSE shows the pointer in the middle of the screen, and hides it": {
    typed: "MOUSE 1:PRINT MX;MY;MB;MWHEEL\nSCREEN 3:MOUSE -1:PRINT MX;MY\nMOUSE 0",
    parts: ["sprites", "VERA"],
  },
  "MX, MY, MB and MWHEEL follow it": {
    typed: "MOUSE 1",
    run(x16) {
      hold(x16, "mouse-right");
      x16.machine.send({ type: "motion", dx: 20, dy: -30 });
      x16.machine.send({ type: "wheel", delta: -2 });
      x16.frames(6);
      x16.enter("PRINT MWHEEL;MWHEEL;MX;MY;MB");
    },
  },
  "MOUSE draws the pointer for any shape but -1": { typed: "MOUSE 254", parts: ["sprites"] },
  "MOUSE's errors": "MOUSE\nMOUSE 256\nMX=1",
  "JOY gives -1 for no pad": "PRINT JOY(3);JOY(4)",
  "JOY has a bit for each button": {
    run(x16) {
      for (const button of ["up", "l", "b"]) hold(x16, `joy1-${button}`);
      x16.enter("SLEEP 2:PRINT JOY(1)");
    },
  },
  "JOY(0) is the keyboard": {
    run(x16) {
      x16.machine.send({ type: "text", text: "SLEEP 30:PRINT JOY(0)\n" });
      x16.frames(15);
      for (const code of ["ArrowLeft", "KeyX", "KeyC"]) x16.key(code, true);
      x16.frames(20);
      x16.printed = x16.printed.slice(0, x16.printed.indexOf("READY"));
    },
  },
  "JOY's errors": "PRINT JOY(5)\nPRINT JOY(-1)\nPRINT JOY",
});

basicCases("KEYMAP", {
  "takes the official names": 'KEYMAP "LT-LT":KEYMAP "EN-US/DVO":KEYMAP "DE-DE":KEYMAP "ABC/X16"',
  "refuses others": 'KEYMAP "XX"\nKEYMAP ""\nKEYMAP "EN-US"\nKEYMAP "DE-DEX"\nKEYMAP 1\nKEYMAP',
});

basicCases("the clocks", {
  "TI counts frames, in 24 bits": `SLEEP:TI=5.9:A=TI:SLEEP 2:PRINT A;TI
    SLEEP:TI=16777215:A=TI:SLEEP:PRINT A;TI`,
  "TI's errors": 'TI=16777216\nTI=-1\nTI="A"',
  "TI$ and DA$ are the battery's clock": 'PRINT LEFT$(TI$,4);" ";DA$',
  "setting one keeps the others": `SLEEP:TI=1000:TI$="010203":DA$="20200115":PRINT TI$;" ";DA$;TI>999`,
  "they carry at midnight": 'DA$="20231231":TI$="235959":SLEEP 80:PRINT TI$;" ";DA$',
  "TI$'s errors": `TI$=""\nTI$="12345"\nTI$="1234567"\nTI$="240000"\nTI$="236000"\nTI$="235960"
    TI$=" 12345"\nTI$=1`,
  "DA$'s errors": `DA$="1"\nDA$="202001011"\nDA$="20201301"\nDA$="20200001"\nDA$="20200132"
    DA$="20200100"\nDA$="18991231"\nDA$="21560101"`,
  "SLEEP's errors": "SLEEP -1\nSLEEP 65536",
  "the STOP key during SLEEP": {
    run(x16) {
      x16.machine.send({ type: "text", text: "1 SLEEP 200:PRINT 1\nRUN\n" });
      x16.frames(30);
      x16.press("Pause");
      x16.frames(10);
      const early = x16.printed.includes("BREAK");
      x16.waitForInput();
      return early;
    },
  },
});

test("the clocks take only digits, and keep every year of this century", async () => {
  const x16 = await freshPrompt();
  for (const line of ['TI$="00000A"', 'DA$="2020011A"', "TI=1E10"])
    expect(x16.enter(line)).toContain("?ILLEGAL QUANTITY");
  expect(x16.enter('DA$="20991231":PRINT ">";DA$')).toContain(">20991231");
});

const restarts = (keyword: string) => ({
  typed: "1 REM\nBANK 3",
  ignoresMemory: true,
  run(x16) {
    x16.machine.send({ type: "text", text: `${keyword}\n` });
    x16.frames(240);
    x16.printed = "";
    x16.enter("PRINT PEEK(0);FRE(0)");
  },
});

const exits = (line: string) => ({
  run({ machine }) {
    machine.send({ type: "text", text: `${line}\n` });
    return (machine.runFrames(20) & Stop.Exit) !== 0;
  },
});

basicCases("the system", {
  "I2CPOKE and I2CPEEK": "I2CPOKE $6F,$40,$80:PRINT I2CPEEK($6F,I2CPEEK($6F,$40)/2)",
  "their errors": `PRINT I2CPEEK(1,1)\nI2CPOKE 1,1,1\nPRINT I2CPEEK(256,1)\nI2CPOKE $6F,$40,256
    I2CPOKE $6F,$40`,
  RESET: restarts("RESET"),
  REBOOT: restarts("REBOOT"),
  POWEROFF: exits("POWEROFF"),
  "SYS $FFFF ends the emulator": exits("SYS $FFFF"),
});
