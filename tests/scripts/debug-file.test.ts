import { expect, test } from "vitest";
import { tidyDebugFile } from "../../scripts/debug-file.ts";

test("unused repeats of a constant go, and every link follows the new numbers", () => {
  const before = [
    "info\tfile=1,line=5,sym=5",
    'file\tid=0,name="a.s",mtime=0x5F3A',
    "line\tid=0,file=0,line=1",
    "line\tid=1,file=0,line=1",
    "line\tid=2,file=0,line=1",
    "line\tid=3,file=0,line=7,span=0",
    "line\tid=4,file=0,line=8",
    'scope\tid=0,name="start",sym=3',
    'sym\tid=0,name="A",def=0,val=0x1,type=equ',
    'sym\tid=1,name="A",def=1,val=0x1,type=equ',
    'sym\tid=2,name="A",def=2,ref=3+4,val=0x1,type=equ',
    'sym\tid=3,name="start",def=3,val=0x801,type=lab',
    'sym\tid=4,name="start",def=4,type=imp,exp=3',
  ];
  expect(tidyDebugFile(before.join("\n")).split("\n")).toEqual([
    "info\tfile=1,line=4,sym=4",
    'file\tid=0,name="a.s",mtime=0x00000000',
    "line\tid=0,file=0,line=1",
    "line\tid=1,file=0,line=1",
    "line\tid=2,file=0,line=7,span=0",
    "line\tid=3,file=0,line=8",
    'scope\tid=0,name="start",sym=2',
    'sym\tid=0,name="A",def=0,val=0x1,type=equ',
    'sym\tid=1,name="A",def=1,ref=2+3,val=0x1,type=equ',
    'sym\tid=2,name="start",def=2,val=0x801,type=lab',
    'sym\tid=3,name="start",def=3,type=imp,exp=2',
  ]);
});
