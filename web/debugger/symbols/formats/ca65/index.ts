/** The debug file that `ld65 --dbgfile` writes, for assembly and for C. */

import type { CProgram } from "../../../c/program.ts";
import { scopeOfFile } from "../../scoped-name.ts";
import type { FileLine, FileRoutine, FileSymbol, Placed, SymbolFile } from "../../symbol-file.ts";
import type { Reading } from "../format.ts";
import { ConstantUses, valueOf } from "./constants.ts";
import { isData, isInDataSegment, isListOfValues, LabelledData } from "./data.ts";
import { outputFinder, placeIn, placeOfSpan, scopePath } from "./places.ts";
import { type DebugRecord, DebugRecords } from "./records.ts";
import { COMPILER_LABEL, fileName, MACRO_LABEL, Statements, stockFiles } from "./statements.ts";

/** By a line's `type`. */
const LINE_KINDS = ["assembly", "c", "macro"] as const;
/** The `parent` of a cheap local that follows `.endscope` or `.endproc`, and so has no label. */
const NO_PARENT = 0xffffffff;

/** The records, and what has been worked out from them. */
interface Facts {
  records: DebugRecords;
  statements: Statements;
  uses: ConstantUses;
  data: LabelledData;
  outputOf: (span: DebugRecord) => Pick<Placed, "output">;
}

export async function readDebugFile(text: string, reading: Reading): Promise<SymbolFile> {
  const records = new DebugRecords(text, reading);
  const absentSources = stockFiles(records);
  const statements = await Statements.read(records, reading, absentSources);
  const uses = new ConstantUses(records, statements);
  const data = new LabelledData(records, statements);
  const facts = { records, statements, uses, data, outputOf: outputFinder(records) };
  return {
    symbols: records.gather("sym", (record) => readSymbol(facts, record)),
    routines: records.gather("scope", (record) => readRoutine(facts, record)),
    lines: records.gather("line", (record) => readLine(facts, record)),
    absentSources,
    c: await readC(records, reading).catch((error) => records.passOver(error)),
  };
}

/** The code that reads C is large, so only a program that has some C loads it. */
async function readC(records: DebugRecords, reading: Reading): Promise<CProgram | undefined> {
  if (!records.all("file").some((file) => /\.c$/i.test(fileName(file)))) return undefined;
  const { readCProgram } = await import("./c-program.ts");
  return readCProgram(records, reading);
}

function namesOf(
  records: DebugRecords,
  symbol: DebugRecord,
): Pick<FileSymbol, "name" | "aliases" | "library"> {
  const own = symbol.text("name");
  const parent = symbol.optionalNumber("parent");
  if (parent === NO_PARENT) return { name: own, aliases: [] };
  // A cheap local, such as `@loop`, belongs to the label before it rather than to a scope.
  const owner = parent === undefined ? symbol : records.get("sym", parent, symbol);
  const scope = records.get("scope", owner.number("scope"), owner);
  const module = records.get("mod", scope.number("mod"), scope);
  const moduleName = scopeOfFile(module.text("name"));
  const short = owner === symbol ? own : owner.text("name") + own;
  const name = [...scopePath(records, scope), short].join("::");
  const aliases = [`${moduleName}::${name}`, short, own];
  if (/^_[^_]/.test(own)) aliases.push(own.slice(1));
  return { name, aliases, library: module.has("lib") };
}

function readSymbol({ records, statements, uses, data }: Facts, symbol: DebugRecord): FileSymbol[] {
  const type = symbol.text("type");
  if (type === "imp" || MACRO_LABEL.test(symbol.text("name"))) return [];
  const address = valueOf(symbol, statements);
  const segment = symbol.has("seg") && records.get("seg", symbol.number("seg"), symbol);
  const shared = {
    ...namesOf(records, symbol),
    ...(segment ? placeIn(segment, address) : { address }),
  };
  if (type === "equ") {
    const size = symbol.optionalNumber("size");
    return [{ ...shared, kind: "constant", size, usedAsAddress: uses.isAddress(symbol) }];
  }
  const isLocal = symbol.has("parent") || COMPILER_LABEL.test(symbol.text("name"));
  return [{ ...shared, kind: isLocal ? "local" : "label", ...data.of(symbol) }];
}

/** A scope with a label is a `.proc`. Of its spans, the code is the one that starts there. */
function readRoutine({ records, outputOf }: Facts, scope: DebugRecord): FileRoutine[] {
  if (!scope.has("sym")) return [];
  const entry = records.get("sym", scope.number("sym"), scope).optionalNumber("val");
  const name = scopePath(records, scope).join("::");
  return scope
    .numbers("span")
    .map((id) => records.get("span", id, scope))
    .map((span) => ({ name, ...placeOfSpan(records, span), ...outputOf(span) }))
    .filter(({ address }) => address === entry);
}

function readLine({ records, statements, outputOf }: Facts, record: DebugRecord): FileLine[] {
  if (!record.has("span")) return [];
  const file = fileName(records.get("file", record.number("file"), record));
  const line = record.number("line");
  const kind = LINE_KINDS.at(record.optionalNumber("type") ?? 0) ?? "macro";
  const statement = statements.on(record);
  return record.numbers("span").map((id) => {
    const span = records.get("span", id, record);
    const { address, bank, offset, size } = placeOfSpan(records, span);
    // Without the line's text, only its segment can tell `.res 2` from an instruction.
    const seemsData = offset === undefined || (!statement && isInDataSegment(records, span));
    const holdsData =
      (seemsData && kind !== "c") || isData(span, statement) || isListOfValues(statement);
    const place = { address, bank, offset, ...outputOf(span) };
    return { file, line, kind: holdsData ? "data" : kind, size, ...place };
  });
}
