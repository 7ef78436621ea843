/** Random declarations, read by us and compiled by cc65, whose program then says what it made of them. */

import { execSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readUnit } from "../../../../../web/debugger/c/declarations/index.ts";
import { sizeOf } from "../../../../../web/debugger/values/types.ts";
import { scratchFolder } from "../../../../support/scratch.ts";
import { buildIn, lacks } from "../../../../support/toolchains.ts";

const EFFORT = Number(process.env.BEAM65_EFFORT ?? 1);

const compiler = () =>
  / - Git /.test(execSync("cc65 --version 2>&1").toString()) ? "later" : "2.19";

const read = (text) =>
  readUnit("main.c", async (name) => (name === "main.c" ? text : undefined), {
    compiler: compiler(),
  });

/** The lines that `statements` print. */
function run(declarations, statements) {
  const path = scratchFolder({
    "main.c": `${declarations}
      #include <stdio.h>
      #include <string.h>
      void show(const unsigned char *bytes, unsigned size, int negative) {
        unsigned at;
        printf("%u %d", size, negative);
        for (at = 0; at < size; at++) if (bytes[at]) printf(" %u:%u", at, bytes[at]);
        printf("\\n");
      }
      int main(void) { long value; ${statements.join("\n")} return 0; }`,
  });
  buildIn(path(), "cl65 -t sim6502 -o main main.c");
  return execSync("sim65 main", { cwd: path() }).toString().trimEnd().split("\n");
}

const scalar = fc.constantFrom(
  ...[
    "char",
    "signed char",
    "unsigned char",
    "short",
    "unsigned short int",
    "int",
    "unsigned",
    "signed",
  ],
  ...["long", "long unsigned", "volatile long int", "uint8_t", "int16_t", "uint32_t", "size_t"],
  ...["enum small", "enum negative", "enum wide", "byte", "pair"],
);
const shape = fc.constantFrom(
  "@",
  "@",
  "@",
  "*@",
  "@[2]",
  "@[N][2]",
  "*@[2]",
  "(*@)[N]",
  "(*@)(int)",
  "(*@[2])(char)",
);
const PRELUDE = `
  #include <stdint.h>
  #include <stddef.h>
  #define N (sizeof(long) - 1)
  enum small { ONE = 1 }; enum negative { MINUS = -3 }; enum wide { BIG = 300 };
  typedef unsigned char byte; typedef signed char pair[ONE + 1];`;

/** Each is text with `@` for a name. */
function declarations() {
  const types =
    compiler() === "later"
      ? { char: 8, "signed char": 8, "enum negative": 8, byte: 8, long: 32 }
      : {};
  const bitField = fc
    .tuple(
      fc.constantFrom(
        ...Object.entries({ ...types, int: 16, unsigned: 16, "signed int": 16, int16_t: 16 }),
      ),
      fc.nat(15),
    )
    .map(([[type, bits], width]) => `${type} @ : ${(width % bits) + 1};`)
    // Later versions overwrite a neighbour when they store to a signed field of this width.
    .filter((text) => !/^(signed|int16_t|enum).*: 8;/.test(text));
  const plain = fc
    .tuple(scalar, fc.array(shape, { minLength: 1, maxLength: 2 }))
    .filter(
      ([type, shapes]) => !(/pair|volatile/.test(type) && shapes.some((each) => /\)\(/.test(each))),
    )
    .map(([type, shapes]) => `${type} ${shapes.join(", ")};`);
  const padding = fc.constantFrom("unsigned : 0;", "unsigned : 3;", "unsigned @ : 2, : 5, @ : 11;");
  const record = (member, declarator) =>
    fc
      .tuple(
        fc.constantFrom("struct", "struct", "union"),
        fc.array(member, { maxLength: 5 }),
        plain,
        fc.boolean(),
        declarator,
      )
      .map(
        ([keyword, members, one, first, name]) =>
          `${keyword} { ${(first ? [one, ...members] : [...members, one]).join(" ")} } ${name};`,
      );
  const named = fc.constantFrom("@", "@[2]");
  // 2.19 loses the widths of the bit-fields in an anonymous member.
  const inner = fc.oneof(record(fc.oneof(plain, bitField), named), record(plain, fc.constant("")));
  return fc.oneof(plain, record(fc.oneof(plain, bitField, bitField, padding, inner), named));
}

/** Every scalar in a variable, taking the last element of each array. */
function leaves(path, type, offset = 0, bits = undefined) {
  if (type.kind === "array") {
    return leaves(
      `${path}[${type.length - 1}]`,
      type.element,
      offset + sizeOf(type) - sizeOf(type.element),
    );
  }
  if (type.kind !== "record") return [{ path, type, offset, bits }];
  return type.fields.flatMap((field) =>
    leaves(`${path}.${field.name}`, field.type, offset + field.offset, field.bits),
  );
}

/** What `show` prints of a variable in which only one scalar has its bits set. */
function shown(size, { type, offset, bits = { shift: 0, width: type.size * 8 } }) {
  let line = `${size} ${Number(type.signed === true)}`;
  let mask = ((1n << BigInt(bits.width)) - 1n) << BigInt(bits.shift);
  for (let at = offset; mask > 0n; at++, mask >>= 8n) line += ` ${at}:${mask & 255n}`;
  return line;
}

describe.skipIf(lacks("cl65", "sim65"))("as cc65 has it", () => {
  test(
    "the size of a variable, and the place, width and sign of each part",
    async () => {
      const samples = fc.sample(declarations(), 40 * EFFORT);
      while (samples.length > 0) {
        let count = 0;
        const text =
          PRELUDE +
          samples
            .splice(0, 10)
            .join("\n")
            .replaceAll("@", () => `n${count++}`);
        const { globals } = await read(text);
        const parts = globals.flatMap(({ name, type }) =>
          leaves(name, type).map((leaf) => ({ ...leaf, name, size: sizeOf(type) })),
        );
        const printed = run(
          text,
          parts.map(({ name, path, type, bits }) => {
            const set =
              type.kind === "pointer"
                ? `memset(&${path}, 255, sizeof ${path}); value = 0;`
                : `value = -1; ${path} = value; value = ${path};`;
            // A `long` holds an `unsigned long` as a negative number, which division tells apart.
            const negative = type.size === 4 && !bits ? `${path} / 3 == 0` : "value < 0";
            return `memset(&${name}, 0, sizeof ${name}); ${set} show((void *) &${name}, sizeof ${name}, ${negative});`;
          }),
        );
        expect(parts.length).toBeGreaterThanOrEqual(10);
        expect(
          parts.map((part) => `${part.path} ${shown(part.size, part)}`),
          text,
        ).toEqual(parts.map(({ path }, index) => `${path} ${printed[index]}`));
      }
    },
    20_000 * EFFORT,
  );

  test(
    "the value of a constant expression",
    async () => {
      const atom = fc.constantFrom(
        ..."0 1 2 7 010 200 255 0x7FFF 0x8000 40000 3u 65535U 5L 100000 'a' BIG MINUS sizeof(pair)".split(
          " ",
        ),
      );
      const { expression } = fc.letrec((tie) => ({
        expression: fc.oneof(
          { maxDepth: 3 },
          atom,
          fc
            .tuple(
              fc.constantFrom(
                "-",
                "~",
                "!",
                "(char)",
                "(signed char)",
                "(int)",
                "(unsigned)",
                "(long)",
              ),
              tie("expression"),
            )
            .map((parts) => parts.join(" ")),
          fc
            .tuple(
              tie("expression"),
              fc.constantFrom(..."+ - * & | ^ < >= == !=".split(" ")),
              tie("expression"),
            )
            .map((parts) => parts.join(" ")),
          fc
            .tuple(tie("expression"), fc.constantFrom("/ 3", "% 7", "/ 2u", "<< 4", ">> 2", "* 1"))
            .map(([left, right]) => `((${left}) ${right})`),
        ),
      }));
      const samples = fc.sample(expression, 300 * EFFORT);
      while (samples.length > 0) {
        const batch = samples.splice(0, 300);
        const text = `${PRELUDE}\n${batch.map((each, index) => `#define K${index} (${each})\n`).join("")}`;
        const known = [...(await read(text)).constants].filter(([name]) => /^K\d/.test(name));
        const printed = run(
          text,
          known.map(([name]) => `printf("%ld\\n", (long) ${name});`),
        );
        expect(known.length).toBeGreaterThan(230);
        expect(known.map(([name, { value }]) => `${batch[name.slice(1)]} is ${value | 0}`)).toEqual(
          known.map(([name], index) => `${batch[name.slice(1)]} is ${printed[index]}`),
        );
      }
    },
    20_000 * EFFORT,
  );
});
