/**
 * Reads one of beam65's own files by its path in the project, such as `build/x16.wasm` or
 * `roms/firmware/firmware.bin`. Node reads it from the package and the app fetches it.
 */
export type Assets = (path: string) => Promise<Uint8Array>;

/** What the build has read from our firmware's debug file. */
export const FIRMWARE_SYMBOLS = "build/firmware-symbols.json";
