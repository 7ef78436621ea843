import type { JSX } from "preact";
import { InputError } from "../../emulator/errors.ts";
import type { DebuggerProps } from "../debugger/index.tsx";
import { useLoaded } from "../use-loaded.ts";

/** The debugger is fetched when it is first opened, and the screen stays up meanwhile. */
export function LazyDebugger({ screen }: DebuggerProps): JSX.Element {
  const [module] = useLoaded(() => import("../debugger/index.tsx").catch(explain));
  return module ? <module.default screen={screen} /> : <>{screen}</>;
}

function explain(cause: unknown): never {
  const text = "The debugger could not be downloaded. Reload the page when you are online.";
  throw new InputError(text, { cause });
}
