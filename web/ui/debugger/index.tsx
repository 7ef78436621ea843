/** The debugger's half on the page. It is fetched when it is first opened. */

import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Notes } from "../../debugger/session/front-end.ts";
import type { Subject } from "../../debugger/session/notices.ts";
import type { Debuggee } from "../../runtime/protocol.ts";
import { attempt } from "../messages.tsx";
import { dropTaker, player, requestedStop, wantsChecks } from "../state.ts";
import { handleKey } from "./actions.ts";
import { keepAddedFiles, recallAddedFiles, takeDropped } from "./added-files.tsx";
import { catalogue, titlesOf } from "./catalogue.tsx";
import { Dock } from "./dock.ts";
import { FollowMachine } from "./following.tsx";
import { ask, connect, subject } from "./link.ts";
import { chosenBytes, cursor, lastPick, picking, shownCode, wantedPanel } from "./navigation.ts";
import { keepNotes, recallNotes, watches } from "./notes.ts";
import { print } from "./panels/console.tsx";
import "./styles/index.css";
import { Toolbar } from "./toolbar.tsx";
import { forgetViews, receiveViews } from "./views.ts";

export interface DebuggerProps {
  /** The machine's picture, which fills whatever box it is put in. */
  screen: ComponentChildren;
}

function open(): () => void {
  forgetViews();
  const disconnect = connect({
    recall,
    onViews: receiveViews,
    onNotice(notice) {
      keepNotes(notice);
      keepAddedFiles(notice);
      if (notice.type === "log") print("reply", notice.lines.join("\n"));
      if (notice.type === "subject") lastPick.value = undefined;
      if (notice.type === "subject" && notice.isNew) {
        shownCode.value = cursor.value = undefined;
        chosenBytes.value = { space: "cpu", address: notice.subject.firstRam, length: 1 };
      }
    },
  });
  const stopWaiting = effect(() => {
    const stop = requestedStop.value;
    if (subject.value && typeof stop === "object") attempt(runToRequestedBreak(stop.at));
  });
  addEventListener("keydown", handleKey, { capture: true });
  dropTaker.value = takeDropped;
  return () => {
    dropTaker.value = undefined;
    removeEventListener("keydown", handleKey, { capture: true });
    stopWaiting();
    disconnect();
    picking.value = false;
    wantsChecks.value = undefined;
  };
}

async function recall(debuggee: Debuggee): Promise<Notes> {
  const stopsAtEntry = requestedStop.value === "entry";
  if (stopsAtEntry) requestedStop.value = undefined;
  const notes = { ...recallNotes(debuggee), added: await recallAddedFiles(debuggee) };
  return { ...notes, stopsAtEntry, checks: wantsChecks.value };
}

async function runToRequestedBreak(place: string): Promise<void> {
  requestedStop.value = undefined;
  await ask("ensureBreakpoint", place);
  await player.emulator.call("setPaused", false);
}

export default function Debugger({ screen }: DebuggerProps): JSX.Element {
  useLayoutEffect(open, []);
  const known = subject.value;
  return (
    <div class="debugger">
      {known ? <Workbench key={kindOf(known)} subject={known} screen={screen} /> : screen}
    </div>
  );
}

/** Machines of one kind have the same panels. */
function kindOf({ machine, viewers }: Subject): string {
  return [machine.id, ...viewers.map(({ title }) => title)].join();
}

function Workbench({ subject, screen }: DebuggerProps & { subject: Subject }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const dock = useRef<Dock>(null);
  const columns = useMemo(() => catalogue(subject, screen), []);
  useLayoutEffect(() => {
    const made = (dock.current = new Dock(
      element.current!,
      columns,
      `layout:${subject.machine.id}`,
    ));
    wantedPanel.value = undefined;
    const stop = wantedPanel.subscribe((wanted) => wanted && made.show(wanted.title));
    return () => {
      stop();
      made.dispose();
    };
  }, []);
  useLayoutEffect(() => {
    const isUnused = watches.peek().length === 0;
    if (subject.hasLanguage && isUnused) dock.current!.prefer("Variables", "Watches");
  }, [subject.programId, subject.hasLanguage]);
  return (
    <>
      <Toolbar panels={titlesOf(columns)} onReset={() => dock.current!.reset()} />
      <div class="dock" ref={element} />
      <FollowMachine />
    </>
  );
}
