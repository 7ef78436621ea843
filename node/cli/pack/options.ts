import type { Wish } from "../../../web/emulator/publishing/wishes.ts";
import type { MachineOptions } from "../../common/machine-options.ts";

export interface PackOptions extends MachineOptions {
  out: string;
  title?: string;
  id?: string;
  helpText?: string;
  /** Either of these has the wishes of both, in the order in which they were given. */
  include?: Wish[];
  exclude?: Wish[];
  debugger?: boolean;
  sources?: boolean;
}
