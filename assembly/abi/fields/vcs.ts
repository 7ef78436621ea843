/** The 2600's state structs whose fields the host uses by name. */

export { Arm } from "../../vcs/arm/state";
export { Dpc, Fetcher as DpcFetcher } from "../../vcs/cartridge/dpc";
export { Cdf } from "../../vcs/cartridge/harmony/cdf";
export { DpcPlus, DpcPlusFetcher } from "../../vcs/cartridge/harmony/dpc-plus";
export { Voice } from "../../vcs/cartridge/harmony/music";
export { ArmFrame, Harmony } from "../../vcs/cartridge/harmony/state";
export { Panel } from "../../vcs/controllers";
export { Riot } from "../../vcs/riot";
export { AudioChannel } from "../../vcs/tia/audio-channel";
export { Ball } from "../../vcs/tia/ball";
export { Beam } from "../../vcs/tia/beam";
export { Collisions } from "../../vcs/tia/collisions";
export { Inputs } from "../../vcs/tia/inputs";
export { Missile } from "../../vcs/tia/missile";
export { Movable } from "../../vcs/tia/movable";
export { Player } from "../../vcs/tia/player";
export { Playfield } from "../../vcs/tia/playfield";
export { TrackedRegister } from "../../vcs/tia/tracks";
export { Tv } from "../../vcs/tv";
