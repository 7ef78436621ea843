/** Finds text in an editor. The box to type in lies outside it, so that it outlasts a change of file. */

import {
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  openSearchPanel,
  search,
  SearchQuery,
  setSearchQuery,
} from "@codemirror/search";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** How much of the source stays in view above and below a match. */
const CONTEXT_PIXELS = 60;

export interface Matches {
  count: number;
  /** Which of them is selected, from 1, or 0 if none is. */
  selected: number;
}

function matchesIn(state: EditorState): Matches {
  const query = getSearchQuery(state);
  const { from, to } = state.selection.main;
  const matches = { count: 0, selected: 0 };
  if (!query.valid) return matches;
  const cursor = query.getCursor(state);
  for (let match = cursor.next(); !match.done; match = cursor.next()) {
    matches.count++;
    if (match.value.from === from && match.value.to === to) matches.selected = matches.count;
  }
  return matches;
}

export function finding(onMatches: (matches: Matches) => void): Extension {
  return [
    search({
      // CodeMirror marks the matches only while it has a panel open.
      createPanel: () => ({ dom: document.createElement("div") }),
      scrollToMatch: (range) => EditorView.scrollIntoView(range, { yMargin: CONTEXT_PIXELS }),
    }),
    EditorView.updateListener.of(({ selectionSet, state, startState }) => {
      const isNewQuery = getSearchQuery(state) !== getSearchQuery(startState);
      if (selectionSet || isNewQuery) onMatches(matchesIn(state));
    }),
  ];
}

export class Finder {
  constructor(private readonly view: EditorView) {}

  /** Marks the matches, in any case, and leaves the cursor where it is. */
  mark(text: string): void {
    const { view } = this;
    if (text === "") closeSearchPanel(view);
    else openSearchPanel(view);
    view.dispatch({ effects: setSearchQuery.of(new SearchQuery({ search: text, literal: true })) });
  }

  /** Selects the first match that starts at the cursor or after it, as each letter is typed. */
  seek(text: string): void {
    this.mark(text);
    this.view.dispatch({ selection: { anchor: this.view.state.selection.main.from } });
    this.move(1);
  }

  /** It goes round at either end. */
  move(direction: 1 | -1): void {
    if (getSearchQuery(this.view.state).valid) (direction > 0 ? findNext : findPrevious)(this.view);
  }
}
