/** The X16's faults, in words. */

import { addressText } from "../names.ts";
import type { Rules } from "./rule.ts";

export const X16_RULES: Rules = {
  "rom-write": {
    summary: "A write to ROM",
    explain: ({ address, addressBank: bank }) =>
      `This writes to ${addressText({ address, bank })}, which is ROM, so the value is lost.`,
  },
};
