/** The latest profile, which the Profiler panel lists and the Source panel shows beside BASIC's lines. */

import { computed, signal } from "@preact/signals";
import type { Profile } from "../../debugger/index.ts";
import type { Subject } from "../../debugger/session/notices.ts";
import { ask, subject } from "./link.ts";

export interface Result {
  subject: Subject | undefined;
  whole: Profile;
  /** The one frame that the table is narrowed to. */
  part?: Profile;
}

/** In frames. */
export const span = signal(60);
const result = signal<Result | undefined>(undefined);

/** One of another program, or of a listing that has changed since, is not shown. */
export const shownResult = computed(() =>
  result.value?.subject === subject.value ? result.value : undefined,
);

export async function profileLatest(): Promise<void> {
  const whole = await ask("profile", span.value);
  if (whole) result.value = { subject: subject.value, whole };
}

export async function narrow(shown: Result, frame: number): Promise<void> {
  const again = shown.part?.frames[0]?.frame === frame;
  result.value = { ...shown, part: again ? undefined : await ask("profile", 1, frame + 1) };
}

export function percent(part: number, whole: number): string {
  return `${whole === 0 ? 0 : ((100 * part) / whole).toFixed(1)}%`;
}
