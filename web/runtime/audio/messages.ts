/** What the threads say to each other about sound. */

export const PROCESSOR_NAME = "beam65-sound";

/** Some of a machine's sound, with left and right in turn, or word that it has stopped for now. */
export type StreamMessage = { sampleRate: number; samples: Int16Array } | "rest";

/** Where a machine's ring lies in memory that the page shares. */
export interface SharedRing {
  memory: ArrayBufferLike;
  address: number;
}

/** What the page tells the worklet. */
export type Order =
  /** Read this ring from now on. */
  | ({ type: "ring"; gauges: ArrayBufferLike } & SharedRing)
  /** Play the `StreamMessage`s that come from this port. */
  | { type: "port"; port: MessagePort }
  /** Play this, which has come by way of the page's thread. */
  | { type: "relayed"; message: StreamMessage }
  /** The sound card takes this much at a time. */
  | { type: "gulp"; seconds: number };

/** The worker's end of the sound. Its ports must be transferred. */
export interface SoundLine {
  gauges: ArrayBufferLike;
  /** Takes the `StreamMessage`s. */
  stream: MessagePort;
  /** The page says here whether it wants them, and hears of the `Flow` if the gauges are not shared. */
  control: MessagePort;
}

export interface Flow {
  flowing: number;
  sampleRate: number;
}
