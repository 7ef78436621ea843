import { HBLANK_CLOCKS, LINE_CLOCKS } from "../../../../abi/vcs.ts";
import type { VcsBoard } from "../../../emulator/vcs/index.ts";
import { TIA_OBJECTS } from "../../targets/tia-pixel.ts";
import type { Viewers } from "../viewer.ts";
import { BEAM } from "./beam.ts";
import { CARTRIDGE } from "./cartridge/index.ts";
import { RIOT } from "./riot.ts";
import { TIA } from "./tia.ts";

export const VCS_VIEWERS: Viewers = {
  viewers: [TIA, RIOT, BEAM, CARTRIDGE],
  firstRam: 0x80,
  eventGroups: [
    { title: "Colour", names: /^COLU/ },
    { title: "Playfield", names: /PF/ },
    { title: "Shape", names: /^(GRP|ENA|NUSIZ|REFP|VDEL)/ },
    { title: "Position", names: /^(RES|HM)/ },
    { title: "Sync", names: /SYNC|VBLANK/ },
    { title: "Sound", names: /^AUD/ },
    {
      title: "Cartridge",
      names: /^(DF\d|DS|CALL|FAST|PARAM|SETMODE|WAVE|NOTE|RRESET|RWRITE|MOVAMT)/,
    },
  ],
  pictureSpan: [HBLANK_CLOCKS / LINE_CLOCKS, 1],
  objectColours: {
    legend: TIA_OBJECTS,
    show: (machine, on) => (machine.board as VcsBoard).showSources(on),
  },
};
