/** The X16's state structs whose fields the host uses by name. */

export { EmulatorRegisters } from "../../x16/emulator-registers";
export { Glue } from "../../x16/glue";
export { Smc } from "../../x16/smc";
export { Pcm } from "../../x16/sound/pcm";
export { PsgVoice } from "../../x16/sound/psg";
export { Ym } from "../../x16/sound/ym2151/chip";
export { YmEnvelope } from "../../x16/sound/ym2151/envelope";
export { Beam, Composer, Control, Fx, Layer, Port } from "../../x16/vera/state";
export { Via } from "../../x16/via";
