/**
 * Tidies ld65's debug file, so that it is small and the same on every computer.
 *
 * An include file's constants are listed again for each source that includes it. The repeats that
 * nothing uses go, with their lines, and the rest are renumbered, as readers index records by id.
 */

export function tidyDebugFile(text: string): string {
  let records = text.replace(/mtime=0x[0-9A-F]+/g, "mtime=0x00000000").split(/\r?\n/);
  records = keepRecords(records, "sym", ["exp", "parent"], withoutRepeats(records));
  records = keepRecords(records, "line", ["def", "ref"], linesInUse(records));
  return records.join("\n");
}

type Filter = (record: string) => boolean;

const kindOf = (record: string): string => record.slice(0, record.indexOf("\t"));

function field(record: string, name: string): string | undefined {
  return new RegExp(`[\t,]${name}=([^,]*)`).exec(record)?.[1];
}

/** The ids that symbols give in some of their fields. */
function idsIn(records: string[], names: string[]): Set<string> {
  const symbols = records.filter((record) => kindOf(record) === "sym");
  return new Set(symbols.flatMap((s) => names.flatMap((name) => field(s, name)?.split("+") ?? [])));
}

function withoutRepeats(records: string[]): Filter {
  const linked = idsIn(records, ["exp", "parent"]);
  const seen = new Set<string>();
  return (symbol) => {
    if (field(symbol, "type") !== "equ" || linked.has(field(symbol, "id")!)) return true;
    const key = `${field(symbol, "name")}=${field(symbol, "val")}`;
    const isRepeat = seen.has(key);
    seen.add(key);
    return !isRepeat || field(symbol, "ref") !== undefined;
  };
}

function linesInUse(records: string[]): Filter {
  const used = idsIn(records, ["def", "ref"]);
  return (line) => field(line, "span") !== undefined || used.has(field(line, "id")!);
}

/** Filters the records of one kind, and mends their ids, their count and the symbols' `links` to them. */
function keepRecords(records: string[], kind: string, links: string[], keep: Filter): string[] {
  const kept = records.filter((record) => kindOf(record) !== kind || keep(record));
  const ids = kept.filter((record) => kindOf(record) === kind).map((record) => field(record, "id"));
  const newIds = new Map(ids.map((id, index) => [id, index]));
  const renumber = (record: string, names: string[]): string =>
    record.replace(new RegExp(`(?<=[\t,](?:${names.join("|")})=)[\\d+]+`, "g"), (list) =>
      list.replace(/\d+/g, (id) => String(newIds.get(id))),
    );
  return kept.map((record) => {
    const own = kindOf(record);
    if (own === "info") return record.replace(new RegExp(`(?<=,${kind}=)\\d+`), String(ids.length));
    const names = own === "sym" ? [...links] : [];
    if (own === kind) names.push("id");
    if (own === "scope") names.push(kind);
    return names.length > 0 ? renumber(record, names) : record;
  });
}
