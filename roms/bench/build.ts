import { buildWithCc65 } from "../../scripts/cc65.ts";

export default function build(): void {
  buildWithCc65({
    folder: import.meta.dirname,
    cpu: "65C02",
    config: "all-voices.cfg",
    output: "ALL-VOICES.PRG",
  });
}
