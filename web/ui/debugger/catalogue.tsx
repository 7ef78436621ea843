/** Every panel by its title, and where each begins. */

import type { ComponentChildren } from "preact";
import type { Subject } from "../../debugger/session/notices.ts";
import { Breakpoints } from "./panels/breakpoints.tsx";
import { CallStack } from "./panels/call-stack.tsx";
import { Console } from "./panels/console.tsx";
import { Disassembly } from "./panels/disassembly.tsx";
import { Events } from "./panels/events.tsx";
import { Memory } from "./panels/memory.tsx";
import { Pixel } from "./panels/pixel.tsx";
import { Problems } from "./panels/problems.tsx";
import { Profiler } from "./panels/profiler.tsx";
import { Registers } from "./panels/registers.tsx";
import { ScreenPanel } from "./panels/screen.tsx";
import { Source } from "./panels/source.tsx";
import { Trace } from "./panels/trace.tsx";
import { Variables } from "./panels/variables.tsx";
import { Viewer } from "./panels/viewer.tsx";
import { Watches } from "./panels/watches.tsx";

/** Panels that begin as tabs of one another. `share` is their part of the column's height. */
export interface Group {
  share: number;
  panels: Record<string, () => ComponentChildren>;
}

export interface Column {
  share: number;
  groups: Group[];
}

/** The machine is on the left, the code in the middle, and the CPU on the right. */
export function catalogue({ viewers }: Subject, screen: ComponentChildren): Column[] {
  const chips = Object.fromEntries(
    viewers.map((viewer) => [viewer.title, () => <Viewer {...viewer} />]),
  );
  return [
    {
      share: 33,
      groups: [
        { share: 60, panels: { Screen: () => <ScreenPanel>{screen}</ScreenPanel> } },
        { share: 40, panels: { ...chips, Pixel: () => <Pixel /> } },
      ],
    },
    {
      share: 46,
      groups: [
        {
          share: 60,
          panels: {
            Source: () => <Source />,
            Disassembly: () => <Disassembly />,
            Events: () => <Events />,
            Profiler: () => <Profiler />,
          },
        },
        {
          share: 40,
          panels: {
            Console: () => <Console />,
            Problems: () => <Problems />,
            Memory: () => <Memory />,
            Trace: () => <Trace />,
          },
        },
      ],
    },
    {
      share: 21,
      groups: [
        { share: 27, panels: { Registers: () => <Registers /> } },
        { share: 44, panels: { Watches: () => <Watches />, Variables: () => <Variables /> } },
        {
          share: 29,
          panels: { "Call stack": () => <CallStack />, Breakpoints: () => <Breakpoints /> },
        },
      ],
    },
  ];
}

export function groupsOf(columns: readonly Column[]): Group[] {
  return columns.flatMap(({ groups }) => groups);
}

export function titlesOf(columns: readonly Column[]): string[] {
  return groupsOf(columns).flatMap(({ panels }) => Object.keys(panels));
}
