import { assemble } from "../../web/debugger/language/assembler.ts";

/**
 * Assembles a few lines for a test. Statements end at `;` or a new line, and may start with
 * `label:`. An operand is a decimal or `$` hex number, or a label.
 */
export function program(source: string, origin = 0x0800, cpu = "65c02") {
  const labels = {};
  const pass = () => {
    const bytes = [];
    for (const statement of source.split(/[;\n]/)) {
      const [, label, text] = /^\s*(?:(\w+):)?\s*(.*?)\s*$/.exec(statement);
      const here = origin + bytes.length;
      if (label) labels[label] = here;
      const evaluate = (term) =>
        /^[$\d]/.test(term) ? Number(term.replace("$", "0x")) : (labels[term] ?? here);
      if (text) bytes.push(...assemble(cpu, here, text, evaluate));
    }
    return bytes;
  };
  pass();
  return Object.assign(pass(), { labels });
}

/** A PRG that RUN starts at `source`, through a SYS line. */
export function prg(source: string) {
  const stub = [0x01, 0x08, 0x0b, 0x08, 10, 0, 0x9e, ...Buffer.from("2061"), 0, 0, 0];
  return Uint8Array.from([...stub, ...program(source, 2061)]);
}
