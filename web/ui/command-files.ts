/** Sends the command what it is to keep in files: the recordings, and the NVRAM of `--nvram`. */

import { InputError } from "../emulator/errors.ts";
import { FILES_SOCKET, type FromPage, type LocalView } from "../emulator/formats/local-bundle.ts";
import { writePack } from "../emulator/formats/pack.ts";
import type { Take } from "../emulator/recorders.ts";
import { inform } from "./messages.tsx";
import { player } from "./state.ts";

/** While the command is this many bytes behind, frames are left out of a GIF. Sound never is. */
const MOST_QUEUED = 4 << 20;

/** Call it before the machine starts, so that its first sound is not lost. */
export async function sendFilesToCommand({
  recorders,
  hasNvram,
}: NonNullable<LocalView["kept"]>): Promise<void> {
  const socket = new WebSocket(new URL(FILES_SOCKET, location.href.replace(/^http/, "ws")));
  socket.binaryType = "arraybuffer";
  const nvram = await new Promise<Uint8Array>((resolve, reject) => {
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => resolve(new Uint8Array(data));
    socket.onclose = () =>
      reject(new InputError("The command cannot keep its files. It says why."));
  });
  // The command speaks again only when it is ending, and then waits for what is on its way.
  socket.onmessage = () => socket.close();
  socket.onclose = () =>
    inform("The command has ended, and writes no more to its files.", [], "page");

  function send(message: FromPage): void {
    if (socket.readyState === WebSocket.OPEN) socket.send(writePack(message, 0) as BufferSource);
  }
  if (hasNvram) player.drives.keepNvramElsewhere(nvram, (changed) => send({ nvram: changed }));
  let unsent: Take["frame"];
  player.emulator.onRecorded = (take, hasExited): void => {
    unsent = take.frame ?? unsent;
    const frame = socket.bufferedAmount < MOST_QUEUED || hasExited ? unsent : undefined;
    if (frame) unsent = undefined;
    send({ take: { ...take, frame }, hasExited });
  };
  await player.emulator.call("record", recorders);
}
