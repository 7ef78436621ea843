/** The worker that owns the machine. Its first message is the audio gauges, and the rest are requests. */

import { AudioGauges } from "../audio/gauges.ts";
import { Host } from "./host.ts";
import { serve } from "./serve.ts";

self.onmessage = ({ data }: MessageEvent<SharedArrayBuffer>) => {
  serve(new Host((notice) => postMessage(notice), new AudioGauges(data)));
};
