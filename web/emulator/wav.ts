import { concatBytes } from "./bytes.ts";

const CHANNELS = 2;
const SAMPLE_BYTES = 2 * CHANNELS;
const HEADER_SIZE = 44;

/** 16-bit stereo, from the pieces that `takeAudio` gives. */
export function encodeWav(pieces: readonly Int16Array[], sampleRate: number): Uint8Array {
  const parts = pieces.map(
    (piece) => new Uint8Array(piece.buffer, piece.byteOffset, piece.byteLength),
  );
  const wav = concatBytes([new Uint8Array(HEADER_SIZE), ...parts]);
  const rate = Math.round(sampleRate);
  const view = new DataView(wav.buffer);
  wav.set(new TextEncoder().encode("RIFF....WAVEfmt "), 0);
  view.setUint32(4, wav.length - 8, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, CHANNELS, true);
  view.setUint32(24, rate, true);
  view.setUint32(28, rate * SAMPLE_BYTES, true);
  view.setUint16(32, SAMPLE_BYTES, true);
  view.setUint16(34, 16, true);
  wav.set(new TextEncoder().encode("data"), 36);
  view.setUint32(40, wav.length - HEADER_SIZE, true);
  return wav;
}
