/** The checks. */

import * as CheckFields from "./fields/checks";

export { CheckFields };
export { Call, CALL_SIZE, CHAIN_LENGTH, CHAIN_SIZE } from "../check/calls";
export { Fault, MOST_FAULTS, MOST_OF_A_KIND } from "../check/faults";
export { EditedRegister } from "../check/flow";
export { Use } from "../check/flow/uses";
