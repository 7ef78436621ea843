import { DECIDING_MILLISECONDS } from "../runtime/messenger.ts";
import { inform } from "./messages.tsx";

/** No one reads a question and declines it this soon. */
const INSTANT_MILLISECONDS = 100;

/**
 * Asks before something is lost. In a frame that may not show dialogs, the browser says no at once,
 * and gives no other sign. The question is then put as a message.
 */
export async function agrees(question: string): Promise<boolean> {
  const asked = performance.now();
  if (confirm(question)) return true;
  if (window.top === window || performance.now() - asked > INSTANT_MILLISECONDS) return false;
  return new Promise((resolve) => {
    inform(question, [{ label: "Yes", accept: async () => resolve(true) }], "while");
    setTimeout(resolve, DECIDING_MILLISECONDS, false);
  });
}
