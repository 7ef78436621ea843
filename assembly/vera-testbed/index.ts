/** VERA with no machine around it, so that tests can access it at any tick they like. */

import { describeFrames } from "../output/frames";
import { describeSound } from "../x16/sound";
import { describeVera } from "../x16/vera";

export { frameExchange } from "../output/frames";
export { setUnseen } from "../output/unseen";
export { STATE_END, STATE_START } from "../state";
export { advanceSound, resetSound, writePcm } from "../x16/sound";
export * from "../x16/vera";

export function describeState(): void {
  describeFrames();
  describeVera();
  describeSound();
}
