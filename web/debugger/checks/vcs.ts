/** The 2600's faults, in words. */

import type { Rules } from "./rule.ts";

export const VCS_RULES: Rules = {};
