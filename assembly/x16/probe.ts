/** The debugger's view of the X16, whose video memory is reached through VERA's data ports. */

import { Access } from "../cpu/probe";
import { DutyProbe } from "../debug/duty-probe";
import { Gate } from "../debug/gates";
import { checkVideo, Hit } from "../debug/hits";
import { LightProbe } from "../debug/light-probe";
import { X16Bus } from "./bus";
import { X16Checks } from "./checks";
import { X16Marker } from "./footprint";
import { VERA } from "./io";
import { bankAt, Memory } from "./memory";
import { peek, Space } from "./spaces";
import { fx, FX_CACHE_WRITE, port0, port1 } from "./vera/state";

const DATA0: i32 = VERA + 3;
const DATA1: i32 = VERA + 4;
const CACHE_BYTES: i32 = 4;

@unmanaged
class X16Subject {
  @inline isCmos(): bool {
    return true;
  }

  @inline bankAt(address: i32): i32 {
    return bankAt(address);
  }

  @inline cpuSpace(): i32 {
    return Space.Cpu;
  }

  @inline peek(space: i32, address: i32): i32 {
    return peek(space, address);
  }

  @inline lineCycle(): i32 {
    return 0;
  }

  @inline willAccess(address: i32, value: i32, hit: Hit, _access: Access): void {
    if (address == DATA0 || address == DATA1) watchDataPort(address, value, hit);
  }

  @inline hasVideoPorts(): bool {
    return true;
  }

  @inline standingGates(address: i32): i32 {
    const bus = changetype<X16Bus>(0);
    let gates = bus.trapsAt(address) ? Gate.Step : 0;
    if (!bus.isPlainRam(address)) gates |= Gate.PlainRead;
    if (!bus.readsDirectly(address)) gates |= Gate.Read | Gate.Step;
    if (!bus.writesDirectly(address)) gates |= Gate.Write;
    return gates;
  }

  @inline hasFixedMap(): bool {
    return true;
  }

  @inline plainCodeAt(pc: i32): i32 {
    return Memory.read(pc);
  }
}

function watchDataPort(register: i32, value: i32, hit: Hit): void {
  const port = register == DATA0 ? port0 : port1;
  if (hit == Hit.Read) {
    checkVideo(hit, port.address, port.data);
    return;
  }
  const count = fx.control & FX_CACHE_WRITE ? CACHE_BYTES : 1;
  const first = port.address & -count;
  for (let address = first; address < first + count; address++) checkVideo(hit, address, value);
}

export type X16Probe = DutyProbe<X16Subject, X16Checks, X16Marker>;
export type X16LightProbe = LightProbe<X16Subject, X16Marker>;
