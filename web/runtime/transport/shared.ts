/** Where memory is shared, the page reads what the worker has written in place, so nothing is sent. */

import { FrameReader } from "../../emulator/frames.ts";
import { RecentFrames } from "../video/recent-frames.ts";
import type { Receiver, Sender } from "./ends.ts";

interface ScreenAddress {
  memory: ArrayBufferLike;
  frameExchange: number;
  recent: ArrayBufferLike | undefined;
}

export const sharedSender: Sender<ScreenAddress, ArrayBufferLike> = {
  openScreen({ core, frameReader }, recent) {
    frameReader.findRepeats();
    return {
      memory: core.memory.buffer,
      frameExchange: core.exports.frameExchange(),
      recent: recent?.buffer,
    };
  },
  openViews: ({ buffer }) => buffer,
  offerPicture() {},
  offerViews() {},
  flush() {},
};

export const sharedReceiver: Receiver<ScreenAddress, ArrayBufferLike> = {
  openScreen({ memory, frameExchange, recent }) {
    const frames = new FrameReader(memory, frameExchange);
    return { take: () => frames.takeToRead(), past: recent && new RecentFrames(recent) };
  },
  openViews: (buffer) => () => buffer,
};
