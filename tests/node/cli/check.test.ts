import { expect, test } from "vitest";
import { load } from "../../../node/api/index.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { command } from "./command.ts";

const FILES = {
  "faulty.prg": prg("lda #1; sta $c000; sta $c001; jmp $ffff"),
  "sound.prg": prg("lda #1; sta $1000; jmp $ffff"),
};

test("--check reports each fault on a line of its own, and exits 1", async () => {
  const { code, out, err } = await command("run", scratchFolder(FILES)("faulty.prg"), "--check");
  expect(code).toBe(1);
  expect(out).toMatch(/^(\$08\w\w: rom-write: .+ \(first in frame \d+, once\)\n){2}$/);
  expect(err).toContain("the checks found 2 faults: rom-write");
});

test("--json lists them, and keeps the words off standard output", async () => {
  const path = scratchFolder(FILES)("faulty.prg");
  const { out } = await command("run", path, "--check", "--json");
  expect(JSON.parse(out).checks).toMatchObject([
    { kind: "rom-write", message: expect.stringContaining("$C000"), address: 0x80f, count: 1 },
    { kind: "rom-write", address: 0x812 },
  ]);
  const unchecked = await command("run", path, "--json");
  expect([unchecked.code, "checks" in unchecked.json()]).toEqual([0, false]);
});

test("a sound program passes, and so does one whose faults are allowed", async () => {
  const at = scratchFolder(FILES);
  const sound = await command("run", at("sound.prg"), "--check");
  expect([sound.code, sound.out]).toEqual([0, expect.stringMatching(/^No faults in \d+ frames/)]);
  const allow = ["--allow", "frame-length", "--allow", "rom-write"];
  const allowed = await command("run", at("faulty.prg"), "--check", ...allow, "--json");
  expect([allowed.code, allowed.json().checks]).toEqual([0, []]);
});

test.each([
  [["--check", "--allow", "rom-writes"], /no check called "rom-writes".*rom-write/],
  [["--allow", "rom-write"], /--allow needs --check/],
])("%j is refused", async (options, reason) => {
  const { code, err } = await command("run", "bigdig", ...options);
  expect([code, err]).toEqual([2, expect.stringMatching(reason)]);
});

test("a replay that was made without the checks is checked from power-on", async () => {
  const at = scratchFolder(FILES);
  await command("run", at("faulty.prg"), "--save-replay", at("run.b65replay"));
  const [played, direct] = [at("run.b65replay"), at("faulty.prg")];
  const checksOf = async (path) => (await command("run", path, "--check", "--json")).json().checks;
  const expected = await checksOf(direct);
  expect([expected.length, await checksOf(played)]).toEqual([2, expected]);
});

test("the API gives the faults up to where the program stands", async () => {
  const path = scratchFolder(FILES)("faulty.prg");
  const program = await load(path);
  program.step(3);
  expect(program.checks().map(({ address }) => address)).toEqual([0x80f, 0x812]);
  program.stepBack();
  expect(program.checks()).toHaveLength(1);

  const lenient = await load(path, { check: true, allow: ["rom-write"] });
  lenient.step(3);
  expect(lenient.checks()).toEqual([]);
});
