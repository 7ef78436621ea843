import type { JSX } from "preact";
import { useLoaded } from "../use-loaded.ts";

/** The dialog is fetched when it is first opened. */
export function LazyPublish(): JSX.Element | null {
  const [module] = useLoaded(() => import("./publish.tsx"));
  return module ? <module.default /> : null;
}
