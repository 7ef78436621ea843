import type { ComponentChildren, JSX } from "preact";
import { useLoaded } from "../use-loaded.ts";

export interface DebuggerProps {
  /** The machine's picture, which fills whatever box it is put in. */
  screen: ComponentChildren;
}

/** The debugger is fetched when it is first opened, and the screen stays up meanwhile. */
export function LazyDebugger({ screen }: DebuggerProps): JSX.Element {
  const [module] = useLoaded(() => import("../debugger/index.tsx"));
  return module ? <module.default screen={screen} /> : <>{screen}</>;
}
