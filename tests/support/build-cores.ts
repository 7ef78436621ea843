import { buildCores } from "../../scripts/wasm/build.ts";

export async function setup() {
  await buildCores();
  await import("../../scripts/build-firmware-symbols.ts");
}
