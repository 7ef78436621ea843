import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.BEAM65_SEED ?? 6502) });
