import fc from "fast-check";
import { expect, test } from "vitest";
import { EventLog } from "../../../web/emulator/timeline/event-log.ts";

const event = fc.oneof(
  fc.record({ type: fc.constant("register"), name: fc.constantFrom("a", "pc"), value: fc.nat(2) }),
  fc.record({ type: fc.constant("text"), text: fc.string() }),
);
const action = fc.constantFrom("append", "insert", "apply", "forgetFuture", "forgetPast");

test("the log gives back what a plain list of stamped events would", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(action, event), { size: "medium" }), (steps) => {
      const log = new EventLog();
      const [past, future] = [[], []];
      steps.forEach(([action, event], cycle) => {
        const stamped = { cycle, event };
        if (action === "append") {
          log.append(stamped);
          future.push(stamped);
        } else if (action === "insert") {
          log.insert(stamped);
          past.push(stamped);
        } else if (action === "forgetFuture") {
          log.forgetFuture();
          future.length = 0;
        } else if (action === "forgetPast") {
          past.shift();
          log.forgetBefore(log.position - past.length);
        } else if (future.length > 0) {
          log.position++;
          past.push(future.shift());
        }
        expect([log.since(log.position - past.length), log.next]).toEqual([past, future[0]]);
      });
      log.clear();
      expect(log.bytes).toBe(0);
    }),
  );
});
