import { basicCases } from "./cases.ts";

basicCases("PRINT", {
  "items and separators": `
    PRINT 1,-2.5,"A",;"B" 3"C";
    PRINT
    PRINT ,,,,,,,,,1
    PRINT "0123456789",1;;
    A$="X":PRINT A$+"Y"A$""A$`,
  "TAB and SPC": `
    PRINT "A"TAB(5)"B"TAB(3)"C"SPC(2)"D"SPC(0)TAB(0)
    PRINT TAB(255)1 SPC( 255 )2
    PRINT TAB(256)
    PRINT SPC(-1)
    PRINT SPC(1
    PRINT TAB("A")
    A=TAB(1)`,
  POS: `
    PRINT POS(0)"AB"POS(5)POS("A")
    PRINT RPT$(65,85);POS(0);TAB(90)1,2
    PRINT POS
    PRINT POS()
    CLR`,
  "commas at every width": `
    10 FOR M=0 TO 11:SCREEN M:PRINT 1,2,3,4,5,RPT$(65,25),POS(0)TAB(50)6:NEXT
    RUN`,
  "in ISO mode": `PRINT CHR$(15)1,2 SPC(2)3`,
  "PRINT# to a file": `
    OPEN 1,8,2,"O,S,W":PRINT "ABC";:PRINT#1,1,2 TAB(5)"A"SPC(2)
    PRINT#1:PRINT#1,:PRINT#1,"B";:CLOSE 1`,
  "a file from 128 up gets line feeds": `OPEN 200,8,2,"O,S,W":PRINT#200,1:CLOSE 200`,
  "PRINT#'s errors": `
    PRINT#2,1
    PRINT#0,1
    PRINT#
    OPEN 1,3:PRINT#1;1
    OPEN 2,0:PRINT#2,1`,
  "CMD lasts until PRINT#": `
    10 OPEN 1,8,2,"O,S,W":CMD 1,"X";:PRINT 1,2:PRINT#1:PRINT 3:CLOSE 1
    RUN`,
  "GET and errors end a CMD": `
    10 OPEN 1,8,2,"O,S,W":CMD 1:GET A$:PRINT 1:CMD 1:PRINT 1/0
    RUN
    CLOSE 1`,
  "under CMD, each typed line still ends on the screen": {
    typed: `
      10 OPEN 2,8,3,"P,S,W":CMD 2:INPUT A$:LINPUT B$:PRINT#2:CLOSE 2
      OPEN 1,8,2,"O,S,W":CMD 1
      PRINT 1
      PRINT#1:CLOSE 1
      RUN
      A
      B`,
    run: (x16) => x16.screen(14, 80),
  },
  "CMD sends a listing to a file": `
    10 PRINT "A"
    OPEN 1,8,2,"O,S,W":CMD 1:LIST
    PRINT#1:CLOSE 1`,
});
