import { ALL_CORES, buildCores } from "./wasm/build.ts";

const names = process.argv.slice(2);
await buildCores(names.length > 0 ? names : ALL_CORES);
