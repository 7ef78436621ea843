/** The X16's sound with no machine around it, so that tests can access it at any tick they like. */

export { audioRing, publishAudio } from "../output/audio";
export { setUnseen } from "../output/unseen";
export { STATE_END, STATE_START } from "../state";
export * from "../x16/sound";
export { describeSound as describeState } from "../x16/sound";
