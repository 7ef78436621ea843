/** Standard output and standard error, either of which may stop taking what is written to it. */

import { fstatSync, writeFileSync } from "node:fs";
import { InputError } from "../../web/emulator/errors.ts";
import { causeOf } from "./files.ts";

/** The exit code for a bad file or argument, and for output that could not be written. */
export const BAD_INPUT = 2;

const MOST_NAMED = 3;

/** One line on standard error, whatever a file's name holds. */
export function complain(message: string): void {
  console.error(`beam65: ${message.trim().replace(/\p{Cc}+/gu, " ")}`);
}

/** Does something that others must follow even if it fails. Returns whether it succeeded. */
export function reporting(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(error.message);
    return false;
  }
}

/** The first few of a list that may be long. */
export function some(texts: readonly string[], separator: string = ", "): string {
  const more = texts.length > MOST_NAMED ? [`and ${texts.length - MOST_NAMED} more`] : [];
  return [...texts.slice(0, MOST_NAMED), ...more].join(separator);
}

/** Whether both go to one terminal, pipe or file. */
export function areStreamsJoined(): boolean {
  const [out, err] = [fstatSync(1), fstatSync(2)];
  return out.ino !== 0 && out.ino === err.ino && out.dev === err.dev;
}

/** A reader that has seen enough, such as `head`, is no error. */
export function isReaderGone({ code }: NodeJS.ErrnoException): boolean {
  return code === "EPIPE" || code === "ECONNRESET";
}

/** Keeps a failed write from ending the process, which may have a program's files still to store. */
export function guardStandardStreams(): void {
  const { stdout, stderr } = process;
  stderr.on("error", () => {});
  let hasFailed = false;
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (hasFailed || isReaderGone(error)) return;
    hasFailed = true;
    complain(`standard output: ${causeOf(error)}`);
    process.on(
      "exit",
      () => (process.exitCode = Math.max(Number(process.exitCode ?? 0), BAD_INPUT)),
    );
  });
  // A disk that fills takes part of a write, and Node's stream drops the rest without an error.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk: Uint8Array, _encoding, done): void => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
}
