/** The CPU on its own, and what the tests of the ARM on its own need. */

import * as TestbedExports from "../testbed";
import * as TestbedFields from "./fields/testbed";

export { TestbedExports, TestbedFields };
export { ArmStop } from "../vcs/arm/state";
