/**
 * Makes runs take turns at storing into a folder. Each leaves an empty file there as its claim, and
 * then looks for others. Of two that arrive together, at least one sees the other and steps back.
 */

import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMainThread, threadId } from "node:worker_threads";

/** The threads of one process, such as a test runner's, are rivals too. */
const OWN_CLAIM = `.beam65-${process.pid}${isMainThread ? "" : `-${threadId}`}.lock`;
const CLAIM = /^\.beam65-(\d+)(?:-\d+)?\.lock$/;
/** A claim this old is void, as its process number may have passed to another program. */
const CLAIM_MILLISECONDS = 60_000;
const RETRY_MILLISECONDS = 50;

/** Runs `action` while no other run holds the folder. */
export function whileLocked<T>(folder: string, action: () => T): T {
  const claim = join(folder, OWN_CLAIM);
  try {
    for (writeFileSync(claim, ""); hasRival(folder); writeFileSync(claim, "")) {
      rmSync(claim);
      sleep(Math.random() * RETRY_MILLISECONDS);
    }
  } catch {
    // A folder that takes no claim takes no other file, which `action` will find and report.
  }
  try {
    return action();
  } finally {
    withdraw(claim);
  }
}

function hasRival(folder: string): boolean {
  return readdirSync(folder).some((name) => {
    const pid = Number(CLAIM.exec(name)?.[1]);
    if (Number.isNaN(pid) || name === OWN_CLAIM) return false;
    const made = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (made === undefined) return false;
    if (isRunning(pid) && Math.abs(Date.now() - made) < CLAIM_MILLISECONDS) return true;
    withdraw(join(folder, name));
    return false;
  });
}

export function withdraw(claim: string): void {
  try {
    rmSync(claim, { force: true });
  } catch {
    // It is void once its process has ended.
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
