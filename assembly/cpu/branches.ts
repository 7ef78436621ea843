/** What a conditional branch's opcode says, for code that looks at one without running it. */

import { Flag } from "./state";

/** The flag that each value of the top two bits tests, a byte to each. */
const TESTED_FLAGS: i32 = Flag.N | (Flag.V << 8) | (Flag.C << 16) | (Flag.Z << 24);
const IF_SET = 0x20;

export class Branch {
  @inline static is(opcode: i32): bool {
    return (opcode & 0x1f) == 0x10;
  }

  @inline static flag(opcode: i32): i32 {
    return (TESTED_FLAGS >> ((opcode >> 6) * 8)) & 0xff;
  }

  @inline static isTaken(opcode: i32, flags: i32): bool {
    return ((flags & Branch.flag(opcode)) != 0) == ((opcode & IF_SET) != 0);
  }
}
