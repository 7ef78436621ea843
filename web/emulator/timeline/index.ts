export { DEFAULT_HISTORY_BYTES, GUARANTEED_SECONDS } from "./keyframes.ts";
export {
  AFTER_RESET,
  type HistoryRange,
  type Recording,
  Timeline,
  type TimelineOptions,
} from "./timeline.ts";
