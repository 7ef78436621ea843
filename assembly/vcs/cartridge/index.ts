// The cartridge. A board is two functions: one maps the window from its registers, and the other
// observes bus cycles and changes those registers. This file only chooses between the boards.

import { describeBytes, describeStruct, fillWithNoise } from "../../state";
import { bus } from "../bus-state";
import { Board, Config } from "../config";
import { BANKS_STATE, CARTRIDGE_STATE } from "../layout";
import { mapActivision, observeActivision } from "./activision";
import { describeDpc, mapDpc, observeDpc } from "./dpc";
import * as hotspots from "./hotspots";
import { Latches, latches, SEGMENTS, selectBank } from "./latches";
import * as low from "./low-hotspots";
import { mapCommaVid, mapPlain } from "./plain";
import * as segments from "./segments";
import { describeSupercharger, mapSupercharger, observeSupercharger } from "./supercharger";
import * as tigervision from "./tigervision";
import { CARTRIDGE_SELECT, peekWindow, ramAddress, romAddress, WINDOW_SIZE } from "./window";

export function powerOnCartridge(seed: i32): void {
  const board = Config.board;
  if (board == Board.Supercharger) memory.fill(ramAddress(), 0, Config.ramSize);
  else fillWithNoise(ramAddress(), Config.ramSize, seed);
  if (board == Board.CommaVid && Config.romSize == WINDOW_SIZE) {
    memory.copy(ramAddress(), romAddress(), Config.ramSize);
  }
  selectBank(Config.startBank);
  if (board == Board.ParkerBros || board == Board.ParkerBrosBrazil) segments.powerOnParkerBros();
}

// prettier-ignore
export function mapCartridge(): void {
  latches.switched = false;
  switch (Config.board) {
    case Board.Plain:            mapPlain(); break;
    case Board.CommaVid:         mapCommaVid(); break;
    case Board.Atari:
    case Board.CbsRamPlus:
    case Board.Megaboy:
    case Board.Jane:
    case Board.Coleco:
    case Board.Amiga:            hotspots.mapHotspotBoard(); break;
    case Board.Activision:       mapActivision(); break;
    case Board.ParkerBros:
    case Board.ParkerBrosBrazil: segments.mapParkerBros(); break;
    case Board.MNetwork:         segments.mapMNetwork(); break;
    case Board.Wickstead:        segments.mapWickstead(); break;
    case Board.Tigervision:
    case Board.TigervisionRam:   tigervision.mapTigervision(); break;
    case Board.TigervisionPlus:  tigervision.mapTigervisionPlus(); break;
    case Board.Dpc:              mapDpc(); break;
    case Board.Supercharger:     mapSupercharger(); break;
    default:                     hotspots.mapWholeBank();
  }
}

/** Whether the board reacts to accesses outside its window. */
export function watchesOtherChips(): bool {
  return Config.board >= Board.Activision;
}

// prettier-ignore
function observeBoard(address: i32, data: i32, writing: bool): i32 {
  switch (Config.board) {
    case Board.Atari:            hotspots.observeAtari(address); break;
    case Board.CbsRamPlus:       hotspots.observeCbsRamPlus(address, data); break;
    case Board.Megaboy:          hotspots.observeMegaboy(address); break;
    case Board.Jane:             hotspots.observeJane(address); break;
    case Board.Coleco:           hotspots.observeColeco(address, data, writing); break;
    case Board.Amiga:            hotspots.observeAmiga(address, data, writing); break;
    case Board.Activision:       observeActivision(address, data); break;
    case Board.ParkerBros:       segments.observeParkerBros(address); break;
    case Board.ParkerBrosBrazil: segments.observeParkerBrosBrazil(address); break;
    case Board.MNetwork:         segments.observeMNetwork(address); break;
    case Board.Wickstead:        segments.observeWickstead(address, writing); break;
    case Board.Tigervision:      tigervision.observeTigervision(address, data); break;
    case Board.TigervisionRam:   tigervision.observeTigervisionRam(address, data, writing); break;
    case Board.TigervisionPlus:  tigervision.observeTigervisionPlus(address, data, writing); break;
    case Board.UaLimited:        low.observeUaLimited(address); break;
    case Board.Econobanking:     low.observeEconobanking(address); break;
    case Board.Fotomania:        low.observeFotomania(address); break;
    case Board.Superbanking:     low.observeSuperbanking(address); break;
    case Board.Megacart:         low.observeMegacart(address); break;
    case Board.X07:              low.observeX07(address); break;
    case Board.Dpc:              return observeDpc(address, data, writing ? data : bus.data);
    case Board.Supercharger:     return observeSupercharger(address, data);
  }
  return data;
}

/**
 * A board that decodes the address switches early in the cycle, so its new bank answers the very
 * read that selected it. These wait for the data, or for the cycle to end.
 */
function switchesAfterData(): bool {
  const board = Config.board;
  return board == Board.CbsRamPlus || board == Board.Activision || board == Board.Wickstead;
}

/** Shows the board a bus cycle, and returns the byte that ends up on the bus. */
export function observe(address: i32, data: i32, writing: bool): i32 {
  const result = observeBoard(address, data, writing);
  if (latches.switched) {
    mapCartridge();
    if (address & CARTRIDGE_SELECT && !writing && !switchesAfterData()) return peekWindow(address);
  }
  return writing ? data : result;
}

export function describeCartridge(): void {
  describeStruct<Latches>("cartridge", CARTRIDGE_STATE);
  describeBytes("banks", BANKS_STATE, SEGMENTS);
  if (Config.board == Board.Dpc) describeDpc();
  if (Config.board == Board.Supercharger) describeSupercharger();
  if (Config.ramSize != 0) describeBytes("cartridgeRam", ramAddress(), Config.ramSize);
  describeBytes("cartridgeRom", romAddress(), Config.romSize);
}
