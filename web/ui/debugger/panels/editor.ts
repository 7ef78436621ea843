/** A read-only CodeMirror, which colours a source and explains what the mouse is over. */

import { EditorState, type Extension } from "@codemirror/state";
import {
  closeHoverTooltips,
  Decoration,
  EditorView,
  highlightActiveLine,
  hoverTooltip,
} from "@codemirror/view";
import { tokensOf } from "../languages/index.ts";
import { type Pointed, pointedAt } from "../languages/pointed-at.ts";
import { endOf, type Kind, type Token } from "../languages/scanner.ts";
import { pointedAtInBasic, readX16Basic } from "../languages/x16-basic.ts";
import { ROW_HEIGHT } from "../parts.tsx";
import { Finder, finding, type Matches } from "./finder.ts";
import { gutters, lastRunGutter, type Marks, setMarks } from "./gutters.ts";

export interface EditorOptions {
  file: string;
  lines: readonly string[];
  /** Whether it is a program in the X16's BASIC, whatever its file is called. */
  isListing: boolean;
  /** Whether there is a column for `Marks.lastRuns`. */
  timed: boolean;
  onGutterClick(line: number): void;
  onCursor(line: number): void;
  onMatches(matches: Matches): void;
  /** What to say about an expression on a line. */
  explain(expression: string, line: number): Promise<string | undefined>;
}

const COLOURED: readonly Kind[] = ["comment", "string", "number", "directive", "keyword", "label"];
const COLOURS = new Map(
  COLOURED.map((kind) => [kind, Decoration.mark({ class: `syntax-${kind}` })]),
);

function colouring(tokens: readonly Token[]): Extension {
  const ranges = tokens.flatMap(
    (token) => COLOURS.get(token.kind)?.range(token.from, endOf(token)) ?? [],
  );
  return EditorView.decorations.of(Decoration.set(ranges));
}

/** A selection counts only if it lies within one line. */
function selected({ selection, doc }: EditorState): Pointed {
  const { from, to } = selection.main;
  const expression = to > doc.lineAt(from).to ? "" : doc.sliceString(from, to).trim();
  return { expression, from, to };
}

function valueTips(tokens: readonly Token[], { explain, isListing }: EditorOptions): Extension {
  return hoverTooltip(async ({ state }, position, side) => {
    const offset = side < 0 ? position - 1 : position;
    const chosen = selected(state);
    const isChosen = chosen.expression !== "" && offset >= chosen.from && offset < chosen.to;
    const pointed = isChosen ? chosen : (isListing ? pointedAtInBasic : pointedAt)(tokens, offset);
    if (!pointed) return null;
    const textContent = await explain(pointed.expression, state.doc.lineAt(offset).number);
    if (!textContent) return null;
    const dom = Object.assign(document.createElement("div"), { textContent });
    return { pos: pointed.from, end: pointed.to, above: true, create: () => ({ dom }) };
  });
}

export class Editor {
  readonly finder: Finder;
  private readonly view: EditorView;

  constructor(parent: Element, options: EditorOptions) {
    const doc = options.lines.join("\n");
    const tokens = options.isListing
      ? readX16Basic(doc, 0, doc.length)
      : tokensOf(options.file, doc);
    const extensions = [
      [EditorState.readOnly.of(true), EditorState.tabSize.of(8), EditorView.darkTheme.of(true)],
      EditorView.contentAttributes.of({ "aria-label": "Source text" }),
      [gutters(options.onGutterClick, options.isListing), options.timed ? lastRunGutter : []],
      [highlightActiveLine(), colouring(tokens), valueTips(tokens, options)],
      finding(options.onMatches),
      EditorView.updateListener.of(({ selectionSet, state }) => {
        if (selectionSet) options.onCursor(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions });
    this.finder = new Finder(this.view);
  }

  get selectedText(): string {
    return selected(this.view.state).expression;
  }

  mark(marks: Partial<Marks>): void {
    this.view.dispatch({ effects: setMarks.of(marks) });
  }

  /** For when the machine has moved, so that the value on show may no longer be true. */
  closeTip(): void {
    this.view.dispatch({ effects: closeHoverTooltips });
  }

  /** Puts the cursor on a line, and scrolls only if that is near or past an edge. */
  reveal(line: number): void {
    const { view } = this;
    const { from, number } = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
    const { scrollTop, clientHeight } = view.scrollDOM;
    // A new editor has not measured its lines yet, and guesses too low.
    const top = (number - 1) * ROW_HEIGHT;
    const inView = top >= scrollTop && top + 2 * ROW_HEIGHT <= scrollTop + clientHeight;
    const effects = inView ? [] : EditorView.scrollIntoView(from, { y: "center" });
    view.dispatch({ selection: { anchor: from }, effects });
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
