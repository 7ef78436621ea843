/** What a wild ARM program did, in words. */

import { ArmFault, SRAM_START, type VcsFields } from "../../../abi/vcs.ts";
import { hex } from "../bytes.ts";
import type { Struct } from "../state-map.ts";

export function armAddress(address: number): string {
  return `$${hex(address, 8)}`;
}

/** Each is given the address that the fault concerns. */
const DEEDS: Record<number, (address: string) => string> = {
  [ArmFault.Undefined]: () => "met an undefined instruction",
  [ArmFault.SoftwareInterrupt]: () => "met an SWI, which no driver serves,",
  [ArmFault.Fetch]: (address) => `went to ${address}, where there is no memory,`,
  [ArmFault.Read]: (address) => `read ${address}, where there is nothing,`,
  [ArmFault.Write]: (address) => `wrote to ${address}, where there is nothing,`,
  [ArmFault.FlashWrite]: (address) => `wrote to ${address}, which is flash,`,
  [ArmFault.ArmState]: (address) => `left Thumb state for ${address}, which is not its driver's,`,
  [ArmFault.Runaway]: () => "did not return, and was stopped",
};

/** Nothing unless the ARM has stopped the machine. */
export function describeArmFault({
  fault,
  faultAddress,
  stoppedAt,
  sp,
}: Struct<VcsFields["Arm"]>): string | undefined {
  const deed = DEEDS[fault]?.(armAddress(faultAddress));
  // The stack grows down towards the start of SRAM.
  const cause = sp < SRAM_START ? "; its stack had overflowed" : "";
  return deed && `the cartridge's ARM ${deed} at ${armAddress(stoppedAt)}${cause}`;
}
