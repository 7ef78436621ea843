/** The rules of Big Dig's blocks, done the plain way: every cell, every time. */

export const COLUMNS = 8;
export const CELLS = 80;
export const EMPTY = 0;
export const BROWN = 6;
export const TREASURE = 7;

const CHAIN_POINTS = [20, 40, 80, 160, 320];

export function neighbours(cell: number) {
  const column = cell % COLUMNS;
  const sides = [column > 0 ? cell - 1 : -1, column < COLUMNS - 1 ? cell + 1 : -1];
  return [...sides, cell - COLUMNS, cell + COLUMNS].filter((next) => next >= 0 && next < CELLS);
}

export function groupAt(board: number[], seed: number) {
  const group = new Set([seed]);
  for (const cell of group) {
    for (const next of neighbours(cell)) if (board[next] === board[seed]) group.add(next);
  }
  return [...group];
}

function groupsOf(board: number[]) {
  const groups: number[][] = [];
  board.forEach((colour, cell) => {
    const known = groups.some((group) => group.includes(cell));
    if (colour !== EMPTY && !known) groups.push(groupAt(board, cell));
  });
  return groups;
}

function isAnchored(board: number[], group: number[]) {
  return group.some((cell) => {
    const below = cell + COLUMNS;
    return below >= CELLS || (board[below] !== EMPTY && board[below] !== board[cell]);
  });
}

/** Moves every loose group down a row, and returns the cells that they now fill. */
function fall(board: number[]) {
  const loose = groupsOf(board).filter((group) => !isAnchored(board, group));
  const cells = loose.flat().sort((a, b) => b - a);
  for (const cell of cells) [board[cell + COLUMNS], board[cell]] = [board[cell], EMPTY];
  return cells.map((cell) => cell + COLUMNS);
}

/** The board at rest, and the points won on the way. Lower groups come first in a chain. */
export function settle(start: number[], smallestMatch = 3) {
  const board = [...start];
  let score = 0;
  let chain = 0;
  for (let moved = fall(board); moved.length > 0; moved = fall(board)) {
    for (const cell of moved) {
      if (board[cell] === EMPTY) continue;
      const group = groupAt(board, cell);
      if (group.length < smallestMatch || group.every((block) => moved.includes(block))) continue;
      for (const block of group) board[block] = EMPTY;
      score += group.length * CHAIN_POINTS[Math.min(chain++, CHAIN_POINTS.length - 1)];
    }
  }
  return { board, score };
}
