export const PROCESSOR_NAME = "beam65-ring";

/** Tells the worklet which ring to play from now on. */
export interface RingMessage {
  memory: ArrayBufferLike;
  address: number;
  gauges: ArrayBufferLike;
  targetSeconds: number;
}
