/** What a console command is, and the ways of reading its arguments. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { quote } from "../format.ts";
import type { Task } from "../task.ts";

/** The same answer for a person and for a script. */
export interface Reply {
  text: string;
  data: Record<string, unknown>;
}

export interface Command {
  /** The first is its proper name. */
  names: string[];
  /** Optional arguments are in brackets. */
  usage: string;
  summary: string;
  run(debug: Debugger, args: string): Reply | Task<Reply>;
}

export function count(text: string | undefined, fallback: number): number {
  if (!text) return fallback;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InputError(`expected a count in decimal, not ${quote(text)}`);
}

/** Arguments are parted by spaces or commas, so an expression among several must have neither. */
export function words(args: string, least: number, most: number = least): string[] {
  const found = args.split(/[\s,]+/).filter((word) => word !== "");
  if (found.length < least) throw new InputError("an argument is missing");
  if (found.length > most) throw new InputError(`${quote(found[most])} is one argument too many`);
  return found;
}

/** Splits off the first word. */
export function firstWord(text: string): [word: string, rest: string] {
  const trimmed = text.trim();
  const end = trimmed.search(/\s|$/);
  return [trimmed.slice(0, end), trimmed.slice(end).trim()];
}

export function withRemark({ text, data }: Reply, remark: string | undefined): Reply {
  return remark ? { text: `${text}\n${remark}`, data: { ...data, remark } } : { text, data };
}
