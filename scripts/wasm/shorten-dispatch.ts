/**
 * Takes two jumps out of the way from one of the CPU's instructions to the next. The source cannot,
 * since an inlined method can neither add cases to its caller's switch nor `continue` its loop.
 *
 * A switch compiles to nested blocks with a `br_table` in the innermost, and each case follows the
 * end of a block.
 */

/** An expression in Binaryen's text format, which gives each a line and indents its children. */
interface Expression {
  words: string[];
  children: Expression[];
}

/** A `br_table`, which comes first in `block`. Its labels are for `local`'s values from `lowest` up. */
interface Table {
  block: Expression;
  local: string;
  lowest: number;
  labels: string[];
  fallback: string;
}

const RUN_LOOP = /^ \(func .*\/cpu\/Cpu<.*#run\b.*\n(?: {2}.*\n)+ \)$/gm;

/** Rewrites the run loops of a module. It throws if there are none, as that would only cost speed. */
export function shortenDispatch(text: string): string {
  if (text.search(RUN_LOOP) < 0) throw new Error("Found no run loop");
  return text.replace(RUN_LOOP, (source) => {
    const func = parse(source);
    const loop = within(func).find(({ words }) => words[0] === "loop");
    if (!loop) throw new Error(`Found no loop in ${func.words[1]}`);
    jumpStraightToHead(loop);
    within(loop).forEach(joinSwitches);
    return print(func);
  });
}

/** A jump to the end of a block, where there is only a jump to the loop's head, goes there itself. */
function jumpStraightToHead(loop: Expression): void {
  const head = loop.words[1];
  const detours = within(loop).flatMap(({ children }) =>
    children.flatMap((child, i) =>
      child.words.join(" ") === `br ${head}` ? labelsEndingWith(children[i - 1]) : [],
    ),
  );
  for (const { words } of within(loop))
    if (words[0] === "br" && detours.includes(words[1])) words[1] = head;
}

/** Where a switch's default is a second switch on the same local, one table serves for both. */
function joinSwitches({ children }: Expression): void {
  const [first, second] = children;
  const outer = tableOf(first);
  const inner = tableOf(second);
  if (!outer || !inner || outer.fallback !== first.words[1] || outer.local !== inner.local) return;
  if (outer.lowest !== 0) return;

  const length = Math.max(outer.labels.length, inner.lowest + inner.labels.length);
  const labels = Array.from({ length }, (_, value) => {
    const label = outer.labels[value] ?? outer.fallback;
    return label === outer.fallback
      ? (inner.labels[value - inner.lowest] ?? inner.fallback)
      : label;
  });
  outer.block.children[0].words = ["br_table", ...labels, inner.fallback];
  // A table can only reach the blocks that are around it.
  inner.block.children.unshift(children.shift()!);
}

/** The table on a local with which some nested blocks begin, if they do. */
function tableOf(block: Expression | undefined): Table | undefined {
  while (isPlainBlock(block) && isPlainBlock(block.children[0])) block = block.children[0];
  if (!isPlainBlock(block) || block.children[0]?.words[0] !== "br_table") return undefined;
  const [{ words, children }] = block.children;
  const [index, lowest] = children[0].words[0] === "i32.sub" ? children[0].children : children;
  if (!index.words[0].startsWith("local.") || (lowest && lowest.words[0] !== "i32.const"))
    return undefined;
  return {
    block,
    labels: words.slice(1, -1),
    fallback: words[words.length - 1],
    local: index.words[1],
    lowest: Number(lowest?.words[1] ?? 0),
  };
}

function labelsEndingWith(block: Expression | undefined): string[] {
  return isPlainBlock(block) ? [block.words[1], ...labelsEndingWith(block.children.at(-1))] : [];
}

/** One with a label and no result. */
function isPlainBlock(expression: Expression | undefined): expression is Expression {
  return expression?.words[0] === "block" && expression.words.length === 2;
}

function within(expression: Expression, found: Expression[] = []): Expression[] {
  found.push(expression);
  for (const child of expression.children) within(child, found);
  return found;
}

function parse(source: string): Expression {
  const open: Expression[] = [{ words: [], children: [] }];
  for (const line of source.split("\n").map((line) => line.trim())) {
    if (line === ")") {
      open.pop();
      continue;
    }
    const isWhole = line.split("(").length === line.split(")").length;
    const expression = { words: line.slice(1, isWhole ? -1 : undefined).split(" "), children: [] };
    open[open.length - 1].children.push(expression);
    if (!isWhole) open.push(expression);
  }
  return open[0].children[0];
}

function print({ words, children }: Expression): string {
  return `(${[words.join(" "), ...children.map(print)].join("\n")})`;
}
