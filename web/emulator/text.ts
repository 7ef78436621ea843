/** Reads a text file however an editor saved it: UTF-8 or UTF-16 with or without a BOM, or Windows-1252. */
export function decodeText(data: Uint8Array): string {
  return decode(data.slice()).replace(/\r\n?/g, "\n");
}

function decode(data: Uint8Array): string {
  if ((data[0] === 0xff && data[1] === 0xfe) || (data[0] && data[1] === 0))
    return new TextDecoder("utf-16le").decode(data);
  if (data[0] === 0xfe && data[1] === 0xff) return new TextDecoder("utf-16be").decode(data);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(data);
  } catch {
    return new TextDecoder("windows-1252").decode(data);
  }
}
