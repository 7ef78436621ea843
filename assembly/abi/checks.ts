/** The checks. */

import * as CheckFields from "./fields/checks";

export { CheckFields };
export { Fault, MOST_FAULTS, MOST_OF_A_KIND } from "../check/faults";
