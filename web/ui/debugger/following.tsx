/** Shows the code wherever the machine stops. While it runs, the user can read in peace. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CodePoint } from "../../debugger/names.ts";
import { ANY_BANK } from "../../debugger/place.ts";
import { chosenCall } from "./chosen-call.ts";
import { paused, subject } from "./link.ts";
import { shownCode, stoppedLine } from "./navigation.ts";
import { useView } from "./views.ts";

export function FollowMachine(): JSX.Element {
  useLayoutEffect(() => {
    if (!paused.value) showListing();
  }, [subject.value?.programId, subject.value?.listing?.file]);
  return paused.value ? <Stopped /> : <Running />;
}

/** Its view may need the call stack, which a running machine should not pay for. */
function Stopped(): null {
  const stop = useView("stop");
  const { address, source } = stop?.point ?? {};
  /** Until the first view comes. Code that the user has asked for meanwhile stays on show. */
  const waiting = useRef<{ shown?: CodePoint } | undefined>({ shown: shownCode.peek() });
  useLayoutEffect(() => {
    if (!stop) return undefined;
    const shown = shownCode.peek();
    if (stop.isAtPrompt) showListing();
    else if (!shown || !waiting.current || waiting.current.shown === shown)
      shownCode.value = stop.point;
    waiting.current = undefined;
    stoppedLine.value = source;
    return () => (stoppedLine.value = chosenCall.value = undefined);
  }, [stop?.cycles, address, source?.file, source?.line, subject.value]);
  return null;
}

/** Someone who has a BASIC program would rather see it than the firmware that waits for their keys. */
function showListing(): void {
  const file = subject.value?.listing?.file;
  if (file !== undefined && shownCode.peek()?.source?.file !== file)
    shownCode.value = { address: 0, bank: ANY_BANK, source: { file, line: 1 } };
}

function Running(): null {
  const status = useView("status");
  useLayoutEffect(() => {
    if (shownCode.peek()?.source) return;
    if (subject.value?.listing) showListing();
    else if (status) shownCode.value = status.location;
  }, [status === undefined, subject.value]);
  return null;
}
