import { InputError } from "../emulator/errors.ts";

/** The result of `evaluate`, or else what is wrong with the user's input. */
export function orComplaint<T>(evaluate: () => T): T | string {
  try {
    return evaluate();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}
