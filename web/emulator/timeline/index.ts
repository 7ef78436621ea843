export type { Stretch } from "./footprints.ts";
export { DEFAULT_HISTORY_BYTES, GUARANTEED_SECONDS } from "./keyframes.ts";
export type { MarkRange, Trail } from "./marks.ts";
export {
  AFTER_RESET,
  type HistoryRange,
  type Recording,
  Timeline,
  type TimelineOptions,
} from "./timeline.ts";
