// The cartridge. The console has only 4K of addresses for it, so a larger one has a mapper, which
// switches banks into that window. Here a mapper is two functions: one maps the window from its
// registers, and the other observes bus cycles and changes those registers. This file only chooses
// between the mappers.
//
// Sources: the cartridge tests of Andrew O'Neil's missingno suite (ajoneil/missingno-vcs-tests),
// whose headers specify the mappers. `npm run conformance` runs them. Unlike his other tests, they
// were not checked on hardware. The schemes have the names that the Stella emulator gives them.

import {
  describeBytes,
  describeRam,
  describeRom,
  describeStruct,
  fillWithNoise,
} from "../../state";
import { bus } from "../bus-state";
import { Mapper, Config } from "../config";
import { BANKS_STATE, CARTRIDGE_STATE } from "../layout";
import { mapActivision, observeActivision } from "./activision";
import { describeDpc, isDpcHotspot, mapDpc, observeDpc } from "./dpc";
import { describeFa2, isFa2Hotspot, observeFa2 } from "./fa2";
import * as harmony from "./harmony";
import * as hotspots from "./hotspots";
import { Latches, latches, SEGMENTS, selectBank } from "./latches";
import * as low from "./low-hotspots";
import { mapCommaVid, mapPlain } from "./plain";
import * as segments from "./segments";
import {
  describeSupercharger,
  isSuperchargerHotspot,
  mapSupercharger,
  observeSupercharger,
} from "./supercharger";
import * as tigervision from "./tigervision";
import { CARTRIDGE_SELECT, peekWindow, ramAddress, romAddress, WINDOW_SIZE } from "./window";

const RAM_SALT: u32 = 0x1d40;

export function powerOnCartridge(seed: i32): void {
  const mapper = Config.mapper;
  if (mapper == Mapper.Supercharger) memory.fill(ramAddress(), 0, Config.ramSize);
  else fillWithNoise(ramAddress(), Config.ramSize, seed, RAM_SALT);
  if (mapper == Mapper.CommaVid && Config.romSize == WINDOW_SIZE) {
    memory.copy(ramAddress(), romAddress(), Config.ramSize);
  }
  if (harmony.isHarmony()) harmony.powerOnHarmony();
  selectBank(Config.startBank);
  if (mapper == Mapper.ParkerBros || mapper == Mapper.ParkerBrosBrazil)
    segments.powerOnParkerBros();
}

// prettier-ignore
export function mapCartridge(): void {
  latches.switched = false;
  switch (Config.mapper) {
    case Mapper.Plain:            mapPlain(); break;
    case Mapper.CommaVid:         mapCommaVid(); break;
    case Mapper.Atari:
    case Mapper.CbsRamPlus:
    case Mapper.Megaboy:
    case Mapper.Jane:
    case Mapper.Coleco:
    case Mapper.Fa2:
    case Mapper.Amiga:            hotspots.mapHotspotMapper(); break;
    case Mapper.Activision:       mapActivision(); break;
    case Mapper.ParkerBros:
    case Mapper.ParkerBrosBrazil: segments.mapParkerBros(); break;
    case Mapper.MNetwork:         segments.mapMNetwork(); break;
    case Mapper.Wickstead:        segments.mapWickstead(); break;
    case Mapper.Tigervision:
    case Mapper.TigervisionRam:   tigervision.mapTigervision(); break;
    case Mapper.TigervisionPlus:  tigervision.mapTigervisionPlus(); break;
    case Mapper.Dpc:              mapDpc(); break;
    case Mapper.DpcPlus:          harmony.mapDpcPlus(); break;
    case Mapper.Cdf:
    case Mapper.Cdfj:
    case Mapper.CdfjPlus:         harmony.mapCdf(); break;
    case Mapper.Supercharger:     mapSupercharger(); break;
    default:                      hotspots.mapWholeBank();
  }
}

/** Whether the mapper reacts to accesses outside its window. */
export function watchesOtherChips(): bool {
  return Config.mapper >= Mapper.Activision;
}

// prettier-ignore
function observeMapper(address: i32, data: i32, writing: bool): i32 {
  switch (Config.mapper) {
    case Mapper.Atari:            hotspots.observeAtari(address); break;
    case Mapper.CbsRamPlus:       hotspots.observeCbsRamPlus(address, data); break;
    case Mapper.Megaboy:          hotspots.observeMegaboy(address); break;
    case Mapper.Jane:             hotspots.observeJane(address); break;
    case Mapper.Coleco:           hotspots.observeColeco(address, data, writing); break;
    case Mapper.Amiga:            hotspots.observeAmiga(address, data, writing); break;
    case Mapper.Activision:       observeActivision(address, data); break;
    case Mapper.ParkerBros:       segments.observeParkerBros(address); break;
    case Mapper.ParkerBrosBrazil: segments.observeParkerBrosBrazil(address); break;
    case Mapper.MNetwork:         segments.observeMNetwork(address); break;
    case Mapper.Wickstead:        segments.observeWickstead(address, writing); break;
    case Mapper.Tigervision:      tigervision.observeTigervision(address, data); break;
    case Mapper.TigervisionRam:   tigervision.observeTigervisionRam(address, data, writing); break;
    case Mapper.TigervisionPlus:  tigervision.observeTigervisionPlus(address, data, writing); break;
    case Mapper.UaLimited:        low.observeUaLimited(address); break;
    case Mapper.Econobanking:     low.observeEconobanking(address); break;
    case Mapper.Fotomania:        low.observeFotomania(address); break;
    case Mapper.Superbanking:     low.observeSuperbanking(address); break;
    case Mapper.Megacart:         low.observeMegacart(address); break;
    case Mapper.X07:              low.observeX07(address); break;
    case Mapper.Cdf:
    case Mapper.Cdfj:
    case Mapper.CdfjPlus:         harmony.observeCdf(address, data, writing); break;
    case Mapper.DpcPlus:          return harmony.observeDpcPlus(address, data, writing);
    case Mapper.Dpc:              return observeDpc(address, data, writing ? data : bus.data);
    case Mapper.Fa2:              return observeFa2(address, data);
    case Mapper.Supercharger:     return observeSupercharger(address, data);
  }
  return data;
}

/** Whether a write to this address in the window, from $1000, would mean something to the mapper. */
// prettier-ignore
export function isHotspot(address: i32): bool {
  switch (Config.mapper) {
    case Mapper.Atari:
    case Mapper.CbsRamPlus:       return hotspots.isAtariHotspot(address);
    case Mapper.Megaboy:          return address == hotspots.MEGABOY_HOTSPOT;
    case Mapper.Jane:             return hotspots.isJaneHotspot(address);
    case Mapper.Coleco:           return address == hotspots.COLECO_HOTSPOT;
    case Mapper.Amiga:            return hotspots.isAmigaHotspot(address);
    case Mapper.ParkerBros:       return segments.isParkerBrosHotspot(address);
    case Mapper.MNetwork:         return segments.isMNetworkHotspot(address);
    case Mapper.Cdf:
    case Mapper.Cdfj:
    case Mapper.CdfjPlus:         return harmony.isCdfHotspot(address);
    case Mapper.DpcPlus:          return harmony.isDpcPlusHotspot(address);
    case Mapper.Dpc:              return isDpcHotspot(address);
    case Mapper.Fa2:              return isFa2Hotspot(address);
    case Mapper.Supercharger:     return isSuperchargerHotspot(address);
  }
  return false;
}

/**
 * A mapper that decodes the address switches early in the cycle, so its new bank answers the very
 * read that selected it. These wait for the data, or for the cycle to end.
 */
function switchesAfterData(): bool {
  const mapper = Config.mapper;
  return mapper == Mapper.CbsRamPlus || mapper == Mapper.Activision || mapper == Mapper.Wickstead;
}

/** Shows the mapper a bus cycle, and returns the byte that ends up on the bus. */
export function observe(address: i32, data: i32, writing: bool): i32 {
  const result = observeMapper(address, data, writing);
  if (latches.switched) {
    mapCartridge();
    if (address & CARTRIDGE_SELECT && !writing && !switchesAfterData()) return peekWindow(address);
  }
  return writing ? data : result;
}

/** A byte of the window, with no side effects. */
export function peekCartridge(address: i32): i32 {
  return harmony.isDpcPlus() ? harmony.peekDpcPlus(address) : peekWindow(address);
}

/** A mapper watches the bus while it counts a delay. The Supercharger, which always does, says so as it maps. */
export function rebuildCartridge(): void {
  bus.watched = latches.delay != 0;
  if (harmony.isHarmony()) harmony.rebuildHarmony();
}

export function describeCartridge(): void {
  describeStruct<Latches>("cartridge", CARTRIDGE_STATE);
  describeBytes("banks", BANKS_STATE, SEGMENTS);
  if (Config.mapper == Mapper.Dpc) describeDpc();
  if (Config.mapper == Mapper.Fa2) describeFa2();
  if (Config.mapper == Mapper.Supercharger) describeSupercharger();
  if (harmony.isHarmony()) harmony.describeHarmony();
  if (Config.ramSize != 0) describeRam("cartridgeRam", ramAddress(), Config.ramSize);
  describeRom("cartridgeRom", romAddress(), Config.romSize);
}
