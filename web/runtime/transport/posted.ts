/**
 * Where memory is not shared, the worker reads the machine's frames in the page's stead, and posts
 * copies of them and of the debugger's views.
 *
 * Each frame takes along all the pictures before it that the phosphor can ask for. For a 2600 that
 * is no more to copy than one frame of an X16, and it then makes no difference which ones are missed.
 * While the picture stands still, only each frame's label is posted.
 */

import { type Frame, type FrameReader, hasPicture } from "../../emulator/frames.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Port } from "../remote.ts";
import { isAtRest, PICTURES_RECALLED } from "../video/phosphor.ts";
import type { RecentFrames } from "../video/recent-frames.ts";
import type { Receiver, Screen, Sender, ViewSource, WrittenViews } from "./ends.ts";
import { Inbox, Outbox, type Pack, type Parcel } from "./parcels.ts";

/** The buffer holds the frame's pixels, and then those of the pictures before it, newest first. */
interface PictureLabel extends Omit<Frame, "pixels"> {
  /** How many pixels each of those has. */
  pastLengths: number[];
}

interface ScreenAddress {
  hasPast: boolean;
}

export class PostedSender implements Sender<ScreenAddress, void> {
  private readonly pictures: Outbox<PictureLabel>;
  private readonly views: Outbox<void>;

  constructor(port: Port) {
    this.pictures = new Outbox(port, "pictures");
    this.views = new Outbox(port, "views");
  }

  openScreen({ frameReader }: Machine, recent: RecentFrames | undefined): ScreenAddress {
    frameReader.findRepeats();
    this.pictures.load(picturePacker(frameReader, recent));
    return { hasPast: recent !== undefined };
  }

  offerPicture(): void {
    this.pictures.offer();
  }

  openViews(views: WrittenViews): void {
    this.views.load(viewsPacker(views));
  }

  offerViews(): void {
    this.views.offer();
  }

  flush(): void {
    this.pictures.flush();
    this.views.flush();
  }
}

export class PostedReceiver implements Receiver<ScreenAddress, void> {
  private readonly pictures: Inbox<PictureLabel>;
  private readonly views: Inbox<void>;

  constructor(port: Port) {
    this.pictures = new Inbox(port, "pictures");
    this.views = new Inbox(port, "views");
  }

  openScreen({ hasPast }: ScreenAddress): Screen {
    this.pictures.discard();
    let newest = 0;
    let past: Int32Array[] = [];
    const take = (): Frame | undefined => {
      const parcel = this.pictures.take();
      if (!parcel) return undefined;
      const unpacked = unpackPicture(parcel);
      [newest, past] = [unpacked.frame.number - 1, unpacked.past];
      return unpacked.frame;
    };
    const upTo = (last: number, count: number): Int32Array[] =>
      last > newest ? [] : past.slice(newest - last, newest - last + count);
    return { take, past: hasPast ? { upTo } : undefined };
  }

  openViews(): ViewSource {
    this.views.discard();
    return () => this.views.take()?.buffer;
  }
}

function viewsPacker(views: WrittenViews): Pack<void> {
  return (room) => {
    const { written } = views;
    const buffer = room(written.length);
    new Uint8Array(buffer).set(written);
    return { buffer, label: undefined };
  };
}

function picturePacker(frames: FrameReader, recent: RecentFrames | undefined): Pack<PictureLabel> {
  let sent: number | undefined;
  return (room) => {
    const frame = frames.takeToRead();
    if (!frame) return undefined;
    const { pixels, ...header } = frame;
    const past = recent && !isAtRest(frame) ? recent.upTo(frame.number - 1, PICTURES_RECALLED) : [];
    const label = { ...header, pastLengths: past.map(({ length }) => length) };
    if (past.length === 0 && hasPicture(frame, sent)) return { label };
    sent = frame.picture;
    const buffer = room(past.reduce((sum, { byteLength }) => sum + byteLength, pixels.length));
    new Uint8Array(buffer).set(pixels);
    let start = pixels.length;
    for (const picture of past) {
      new Int32Array(buffer, start).set(picture);
      start += picture.byteLength;
    }
    return { buffer, label };
  };
}

function unpackPicture(parcel: Parcel<PictureLabel>): { frame: Frame; past: Int32Array[] } {
  const { buffer } = parcel;
  const { pastLengths, ...header } = parcel.label;
  const pixels = new Uint8Array(buffer, 0, header.width * header.height * 4);
  let start = pixels.length;
  const past = pastLengths.map((length) => {
    const picture = new Int32Array(buffer, start, length);
    start += picture.byteLength;
    return picture;
  });
  return { frame: { ...header, pixels }, past };
}
