import { Option } from "../../../abi/probe.ts";
import type { Matcher } from "../matchers.ts";
import type { Checks } from "./index.ts";
import { checkKindNamed } from "./kinds.ts";

/** Matches each fault the first time that it happens. With no `name`, that is any but those allowed. */
export function faultMatcher(checks: Checks, name: string): Matcher {
  const known = checks.kinds.map(({ kind }) => kind);
  const wanted = name ? checkKindNamed(name, known) : undefined;
  return {
    arm: (builder) => void (builder.options |= Option.Faults),
    matches: ({ kind }) => kind === "fault",
    accepts({ address }): boolean {
      if (!checks.isNews(address)) return false;
      const { kind } = checks.at(address);
      return wanted ? kind === wanted : !checks.isAllowed(kind);
    },
    cause: ({ address }) => checks.at(address).message,
  };
}
