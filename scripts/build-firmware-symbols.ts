/** Reads the firmware's debug file into build/. It imports the debugger, so it runs after the cores' build. */

import { join } from "node:path";
import { packageAssets } from "../node/common/assets.ts";
import { writeFileAtomically } from "../node/common/atomic-file.ts";
import { packFirmwareSymbols } from "../web/debugger/symbols/firmware.ts";
import { loadSymbolFile } from "../web/debugger/symbols/load.ts";
import { FIRMWARE_SYMBOLS } from "../web/emulator/assets.ts";
import { ROOT } from "./paths.ts";

const image = await packageAssets("roms/firmware/firmware.bin");
const file = await loadSymbolFile("roms/firmware/firmware.dbg", (path) =>
  packageAssets(path).catch(() => undefined),
);
writeFileAtomically(join(ROOT, FIRMWARE_SYMBOLS), packFirmwareSymbols(image, file));
