/** Undoes what a listing does to the text that it repeats. */

export function expandTabs(line: string, width: number): string {
  return line.split("\t").reduce((done, part) => {
    return done + " ".repeat(width - (done.length % width)) + part;
  });
}

/** What is left of some text once spacing and encoding cannot matter. */
export function essenceOf(text: string): string {
  return text.replace(/[^!-~]/g, "");
}
