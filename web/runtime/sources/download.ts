import { inFile, InputError } from "../../emulator/errors.ts";
import { checkSize } from "../../emulator/files/limits.ts";

/** `total` is unknown when the server does not say. */
export type Progress = (loaded: number, total: number | undefined) => void;

/** Fetches a whole file. Any failure is an `InputError` that calls the file `name`. */
export async function download(url: URL, name: string, progress?: Progress): Promise<Uint8Array> {
  if (url.protocol !== "https:" && url.protocol !== "http:") {
    throw new InputError(`${name}: only http and https links can be opened`);
  }
  const response = await fetch(url).catch((cause: unknown) => {
    const elsewhere = url.origin !== location.origin;
    const hint = elsewhere ? ", or does not let other sites read the file (CORS)" : "";
    const message = `${name}: the download failed; ${url.host} cannot be reached${hint}`;
    throw new InputError(message, { cause });
  });
  if (!response.ok) {
    throw new InputError(`${name}: the download failed with HTTP status ${response.status}`);
  }
  return readBody(response, name, progress);
}

async function readBody(
  response: Response,
  name: string,
  progress?: Progress,
): Promise<Uint8Array> {
  const total = Number(response.headers.get("Content-Length")) || undefined;
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let loaded = 0;
  try {
    while (reader) {
      inFile(name, () => checkSize(Math.max(loaded, total ?? 0)));
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      loaded += value.length;
      progress?.(loaded, total);
    }
  } catch (cause) {
    if (!(cause instanceof InputError))
      throw new InputError(`${name}: the download was cut off`, { cause });
    await reader?.cancel();
    throw cause;
  }
  return concatenate(chunks, loaded);
}

function concatenate(chunks: readonly Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
