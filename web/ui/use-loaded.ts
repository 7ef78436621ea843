import { useEffect, useState } from "preact/hooks";
import { attempt } from "./messages.tsx";

/**
 * The result of `load`, once it has come, and a function that does some work and loads it again.
 * It is also loaded again whenever `version` changes.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  version?: number,
): [value: T | undefined, change: (work: Promise<unknown>) => void] {
  const [value, setValue] = useState<T>();
  const reload = (): Promise<void> => load().then(setValue);
  useEffect(() => attempt(reload()), [version]);
  return [value, (work) => attempt(work.finally(reload))];
}
