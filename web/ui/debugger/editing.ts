import type { CommandArguments } from "../../debugger/session/commands.ts";
import { inform } from "../messages.tsx";
import { ask } from "./link.ts";

/** Changes memory, and passes on what the debugger has to say about that. */
export async function change<N extends "write" | "assign" | "assemble">(
  name: N,
  ...args: CommandArguments<N>
): Promise<void> {
  const remark = await ask(name, ...args);
  if (remark) inform(remark, [], "while");
}
