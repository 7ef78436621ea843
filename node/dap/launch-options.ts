/** The arguments of `launch`. An editor adds its own, such as `name`, and those are passed over. */

import { z } from "zod/mini";
import { InputError } from "../../web/emulator/errors.ts";
import { ECHO_MODES } from "../../web/emulator/x16/setup.ts";
import type { MachineOptions } from "../common/machine-options.ts";
import { readArguments, text, whole } from "./requests/arguments.ts";

const texts = z.array(z.string("a list of strings"), "a list of strings");
const flag = z.boolean("true or false");

const ADDRESS = 'an address, such as 2049 or "$0801"';
/** JSON has no hex. */
const address = z.union(
  [
    z.int().check(z.minimum(0, ADDRESS), z.maximum(0xffff, ADDRESS)),
    z.pipe(
      z.string().check(z.regex(/^(?:\$|0x)[\da-f]{1,4}$/i, ADDRESS)),
      z.transform((digits) => Number(digits.replace("$", "0x"))),
    ),
  ],
  ADDRESS,
);

const MACHINE_OPTIONS = {
  start: text,
  seed: whole,
  rom: text,
  bas: text,
  cart: text,
  cartbin: text,
  sdcard: text,
  fsroot: text,
  startin: text,
  hostfsdev: whole,
  nohostfs: flag,
  nvram: text,
  rtc: flag,
  joy: z.array(whole, "a list of ports"),
  longpwron: flag,
  test: whole,
  ram: whole,
  zeroram: flag,
  mhz: whole,
  keymap: text,
  echo: z.union([z.enum(ECHO_MODES), flag], `${ECHO_MODES.join(", ")} or false`),
  address,
  run: flag,
  scheme: text,
  tv: text,
  left: text,
  right: text,
  paddle: whole,
  savekey: text,
} satisfies Record<keyof MachineOptions, unknown>;

export const LAUNCH_OPTIONS = z.partial(
  z.object({
    program: text,
    cwd: text,
    stopOnEntry: flag,
    noDebug: flag,
    headless: flag,
    openBrowser: flag,
    port: whole.check(z.maximum(0xffff, "65535 at most")),
    symbols: texts,
    sourceFolders: texts,
    frameLimit: whole,
    check: flag,
    allow: texts,
    ...MACHINE_OPTIONS,
  }),
);

export type LaunchOptions = z.infer<typeof LAUNCH_OPTIONS>;

export function readLaunchOptions(given: unknown): LaunchOptions {
  const data = readArguments(LAUNCH_OPTIONS, given);
  const { program, bas, cart, cartbin, sdcard, rom, fsroot } = data;
  if (
    program === "" ||
    (program ?? bas ?? cart ?? cartbin ?? sdcard ?? rom ?? fsroot) === undefined
  )
    throw new InputError('"program" is missing: give a file or folder, or solitaire or bigdig');
  return data;
}
