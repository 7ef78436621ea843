/** A read-only CodeMirror, with breakpoints in its gutter and the current line marked. */

import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  EditorView,
  gutter,
  GutterMarker,
  highlightActiveLine,
  hoverTooltip,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { classOf, grammarFor } from "../syntax.tsx";

export interface Marks {
  /** The class of the dot beside each line that has one. */
  dots: ReadonlyMap<number, string>;
  /** The line that is about to run. */
  current?: number;
}

export interface EditorListener {
  onGutterClick(line: number): void;
  onCursor(line: number): void;
  /** What to say about a word under the mouse. */
  explain(expression: string, line: number): Promise<string | undefined>;
}

const setMarks = StateEffect.define<Marks>();

const marksField = StateField.define<Marks>({
  create: () => ({ dots: new Map() }),
  update: (marks, { effects }) => effects.findLast((e) => e.is(setMarks))?.value ?? marks,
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

function lineOf(view: EditorView, block: BlockInfo): number {
  return view.state.doc.lineAt(block.from).number;
}

function gutters(listener: EditorListener): Extension {
  const domEventHandlers = {
    mousedown(view: EditorView, block: BlockInfo): boolean {
      listener.onGutterClick(lineOf(view, block));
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
    lineMarkerChange: ({ state, startState }) =>
      state.field(marksField) !== startState.field(marksField),
  });
  return [dots, lineNumbers({ domEventHandlers })];
}

function colouring(file: string): Extension {
  const decorator = new MatchDecorator({
    regexp: grammarFor(file),
    decoration: (match) => Decoration.mark({ class: classOf(match) }),
  });
  return ViewPlugin.define(
    (view) => ({
      decorations: decorator.createDeco(view),
      update(update: ViewUpdate): void {
        this.decorations = decorator.updateDeco(update, this.decorations);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

function valueTips(listener: EditorListener): Extension {
  return hoverTooltip(async ({ state }, position) => {
    const word = state.wordAt(position);
    const line = state.doc.lineAt(position).number;
    const textContent = word && (await listener.explain(state.sliceDoc(word.from, word.to), line));
    if (!textContent) return null;
    const dom = Object.assign(document.createElement("div"), { textContent });
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  });
}

export class Editor {
  private readonly view: EditorView;

  constructor(parent: Element, file: string, lines: readonly string[], listener: EditorListener) {
    const extensions = [
      [EditorState.readOnly.of(true), EditorState.tabSize.of(8), EditorView.darkTheme.of(true)],
      EditorView.contentAttributes.of({ "aria-label": "Source text" }),
      [marksField, currentLine, highlightActiveLine()],
      [gutters(listener), colouring(file), valueTips(listener)],
      EditorView.updateListener.of(({ selectionSet, state }) => {
        if (selectionSet) listener.onCursor(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
    this.view = new EditorView({ parent, doc: lines.join("\n"), extensions });
  }

  mark(marks: Marks): void {
    this.view.dispatch({ effects: setMarks.of(marks) });
  }

  /** Puts the cursor on a line, and scrolls only if that is near or past an edge. */
  reveal(line: number): void {
    const { view } = this;
    const { from } = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
    const { scrollTop, clientHeight } = view.scrollDOM;
    const { top, height } = view.lineBlockAt(from);
    const inView = top >= scrollTop && top + 2 * height <= scrollTop + clientHeight;
    const effects = inView ? [] : EditorView.scrollIntoView(from, { y: "center" });
    view.dispatch({ selection: { anchor: from }, effects });
  }

  destroy(): void {
    this.view.destroy();
  }
}
