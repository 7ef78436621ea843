/** What an editor shows beside its lines, and on the one that is about to run. */

import { type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  EditorView,
  gutter,
  GutterMarker,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { render } from "preact";
import type { LastRun } from "../../../debugger/last-runs.ts";
import { LastRunNote } from "../syntax.tsx";

/** What a profile says of a line. */
export interface LineCost {
  text: string;
  title: string;
  /** A percentage. */
  share: string;
}

export interface Marks {
  /** The class of the dot beside each line that has one. */
  dots: ReadonlyMap<number, string>;
  /** The line that is about to run. */
  current?: number;
  /** By line number. */
  lastRuns?: Record<number, LastRun>;
  /** By line number. */
  costs?: ReadonlyMap<number, LineCost>;
}

/** The marks that it leaves out stay as they are. */
export const setMarks = StateEffect.define<Partial<Marks>>();

const marksField = StateField.define<Marks>({
  create: () => ({ dots: new Map() }),
  update: (marks, { effects }) =>
    effects.reduce(
      (all, effect) => (effect.is(setMarks) ? { ...all, ...effect.value } : all),
      marks,
    ),
});

const currentLine = EditorView.decorations.compute([marksField], (state) => {
  const { current } = state.field(marksField);
  if (current === undefined || current > state.doc.lines) return Decoration.none;
  return Decoration.set(Decoration.line({ class: "current" }).range(state.doc.line(current).from));
});

class Dot extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq(other: Dot): boolean {
    return other.elementClass === this.elementClass;
  }
}

class RunMarker extends GutterMarker {
  constructor(private readonly run: LastRun) {
    super();
  }

  override eq(other: RunMarker): boolean {
    return JSON.stringify(other.run) === JSON.stringify(this.run);
  }

  override toDOM(): Node {
    const holder = document.createElement("div");
    render(LastRunNote({ run: this.run }), holder);
    return holder;
  }
}

class CostMarker extends GutterMarker {
  constructor(private readonly cost: LineCost) {
    super();
  }

  override eq(other: CostMarker): boolean {
    return other.cost === this.cost;
  }

  override toDOM(): Node {
    const { text: textContent, title, share } = this.cost;
    const bar = Object.assign(document.createElement("span"), { textContent, title });
    bar.className = "level";
    bar.style.setProperty("--level", share);
    return bar;
  }
}

function lineOf(view: EditorView, block: BlockInfo): number {
  return view.state.doc.lineAt(block.from).number;
}

function lineMarkerChange({ state, startState }: ViewUpdate): boolean {
  return state.field(marksField) !== startState.field(marksField);
}

export const lastRunGutter: Extension = gutter({
  class: "last-runs",
  lineMarker(view, block) {
    const run = view.state.field(marksField).lastRuns?.[lineOf(view, block)];
    return run ? new RunMarker(run) : null;
  },
  lineMarkerChange,
});

/** The dots and the line numbers, a click on either of which is for a breakpoint. A listing has its own numbers. */
export function gutters(onClick: (line: number) => void, isListing: boolean): Extension {
  const domEventHandlers = {
    mousedown(view: EditorView, block: BlockInfo): boolean {
      onClick(lineOf(view, block));
      return true;
    },
  };
  const dots = gutter({
    class: "dots",
    domEventHandlers,
    lineMarker(view, block) {
      const name = view.state.field(marksField).dots.get(lineOf(view, block));
      return name ? new Dot(name) : null;
    },
    lineMarkerChange,
  });
  const costs = gutter({
    class: "costs",
    lineMarker(view, block) {
      const cost = view.state.field(marksField).costs?.get(lineOf(view, block));
      return cost ? new CostMarker(cost) : null;
    },
    lineMarkerChange,
  });
  return [
    marksField,
    currentLine,
    isListing ? [costs, dots] : [dots, lineNumbers({ domEventHandlers })],
  ];
}
