import { buildCores } from "../../scripts/wasm/build.ts";

export async function setup() {
  await buildCores();
}
