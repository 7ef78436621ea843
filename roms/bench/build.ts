import { buildWithCc65 } from "../../scripts/cc65.ts";

export default function build(): void {
  for (const name of ["all-voices", "multiply", "still"]) {
    buildWithCc65({
      folder: import.meta.dirname,
      cpu: "65C02",
      config: "program.cfg",
      sources: [`${name}.s`],
      output: `${name.toUpperCase()}.PRG`,
    });
  }
}
