/** The program and the firmware each have tables of their own, so neither is taken for the other. */

import { areSameItems } from "../same-items.ts";
import type { Target } from "../targets/target.ts";
import type { Placing } from "./address-index.ts";
import { LineTable } from "./line-table.ts";
import { NameTable } from "./name-table.ts";
import type { LoadedSymbols } from "./symbol-file.ts";

const FIRMWARE_FOLDER = "firmware/";

interface Tables {
  files: readonly LoadedSymbols[];
  layout: string | undefined;
  names?: NameTable;
  lines?: LineTable;
}

/** The tables that were last made of some files, by the first of those. They hold on to no machine. */
const latest = new WeakMap<LoadedSymbols, Tables>();

/** Machines that are laid out alike share their tables, so nothing in one may be changed. */
export class Side {
  private readonly tables: Tables;
  private readonly placing: Placing;

  constructor(
    files: readonly LoadedSymbols[],
    target: Pick<Target, "fold" | "bankOf"> & { layout?: string },
    private readonly system: boolean,
  ) {
    const { layout } = target;
    this.placing = { fold: foldingOf(target), bankOf: (item) => target.bankOf(item, system) };
    this.tables = { files, layout };
    if (layout === undefined || files.length === 0) return;
    const known = latest.get(files[0]);
    if (known?.layout === layout && areSameItems(known.files, files)) this.tables = known;
    else latest.set(files[0], this.tables);
  }

  /** Each table is made when it is first needed, since most programs never ask for the firmware's. */
  get names(): NameTable {
    return (this.tables.names ??= new NameTable(this.tables.files, this.placing));
  }

  get lines(): LineTable {
    const folder = this.system ? FIRMWARE_FOLDER : "";
    return (this.tables.lines ??= new LineTable(this.tables.files, this.placing, folder));
  }

  isOf(files: readonly LoadedSymbols[]): boolean {
    return areSameItems(this.tables.files, files);
  }
}

/** The tables keep this, so it must not keep the target. */
function foldingOf({ fold }: Pick<Target, "fold">): Placing["fold"] {
  return (address) => fold(address, true);
}
