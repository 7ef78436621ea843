// The SaveKey: a 24LC256 serial EEPROM in a controller's plug, with SDA on pin 3 and SCL on pin 4.
// An AtariVox has the same chip on the same pins. Its speech chip, on pins 1 and 2, is not made:
// pin 2 stays high, which says that it is ready for more.
//
// The program is the master of this I2C bus. Between a start and a stop it sends one of these, and
// whoever receives a byte acknowledges it by holding SDA low for a ninth clock:
//
//   write   $A0, address high, address low, then any data, which is stored at the stop
//   read    $A1, then the chip sends from its address pointer until it is not acknowledged
//
// Sources: Microchip's data sheet for the 24AA256/24LC256/24FC256 (DS20001203), and Alex Herbert's
// i2c.inc, the driver that games use. What the sheet leaves open (both lines changing at once, and
// a stop within a byte) agrees with MicroChip24LC.hxx in the Stella emulator (stella-emu/stella).

import { cpu } from "../../cpu/state";
import { describeBytes, describeRam, describeStruct } from "../../state";
import { Watch } from "../cartridge/watch";
import { cyclesIn } from "../config";
import { EEPROM_PAGE_SIZE, EEPROM_SIZE, eepromAddress } from "../kept-memory";
import { SAVE_KEY_STATE, SLOT_SIZE } from "../layout";

export const SDA = 0x04;
export const SCL = 0x08;

/** The control code 1010, and three chip selects that the SaveKey grounds. Bit 0 asks for a read. */
const CONTROL_BYTE = 0xa0;
const ACKNOWLEDGE_CLOCK = 9;
const WRITE_CYCLE_MICROSECONDS = 5000;

const PAGE_BUFFER: usize = SAVE_KEY_STATE + SLOT_SIZE;
const PAGE_MASK = EEPROM_PAGE_SIZE - 1;
const ADDRESS_MASK = EEPROM_SIZE - 1;

/** What the byte on the bus is. */
const enum Phase {
  Standby,
  Control,
  AddressHigh,
  AddressLow,
  Write,
  Read,
}

@unmanaged
export class SaveKey {
  /** The write cycle lasts until then, and the chip is deaf. */
  readyCycle: i64;
  /** A bit for each byte of the page buffer that this write has filled. */
  buffered: u64;
  pointer: u16;
  phase: u8;
  /** How often SCL has risen in this byte. */
  clocks: u8;
  /** Bits come in at the bottom, and in a read go out at the top. */
  shifter: u8;
  /** Which of SDA and SCL the console is holding low. */
  heldLow: u8;
  pullsSda: bool;

  /** Whether a transfer is under way. */
  @inline get inUse(): bool {
    return this.phase != Phase.Standby;
  }

  /** The port's pins that the chip is pulling low. */
  @inline groundedPins(): i32 {
    return this.pullsSda ? SDA : 0;
  }

  /** `pins` are the port's four as the RIOT drives them. Call it whenever they may have changed. */
  drive(pins: i32): void {
    const changed = ~pins ^ i32(this.heldLow);
    this.heldLow = u8(~pins & (SDA | SCL));
    const sda = (pins & SDA) != 0 && !this.pullsSda;
    if (!(pins & SCL)) {
      if (changed & SCL) this.onClockFall();
      return;
    }
    if (changed & SCL) this.onClockRise(sda);
    if (!(changed & SDA) || this.pullsSda) return;
    if (sda) this.stop();
    else this.start();
  }

  private start(): void {
    this.phase = u8(cpu.cycle < this.readyCycle ? Phase.Standby : Phase.Control);
    this.clocks = 0;
    this.buffered = 0;
  }

  /** A stop takes a clock of its own, so one that comes after a whole byte finds just that. */
  private stop(): void {
    if (this.buffered != 0 && this.clocks == 1) this.writePage();
    this.phase = u8(Phase.Standby);
    this.buffered = 0;
  }

  private onClockRise(sda: bool): void {
    if (this.phase == Phase.Standby) return;
    if (i32(++this.clocks) < ACKNOWLEDGE_CLOCK)
      this.shifter = u8((i32(this.shifter) << 1) | i32(sda));
    else if (sda) this.phase = u8(Phase.Standby);
  }

  /** SDA may change only while SCL is low, so this is when the chip takes and leaves the line. */
  private onClockFall(): void {
    if (this.phase == Phase.Standby) return;
    if (this.clocks == ACKNOWLEDGE_CLOCK - 1) {
      this.pullsSda = this.phase != Phase.Read && this.receive(this.shifter);
      return;
    }
    if (i32(this.clocks) >= ACKNOWLEDGE_CLOCK) {
      this.clocks = 0;
      if (this.phase == Phase.Read) this.fetch();
    }
    this.pullsSda = this.phase == Phase.Read && !(this.shifter & 0x80);
  }

  /** Returns whether the byte is acknowledged. */
  private receive(byte: i32): bool {
    const pointer: i32 = this.pointer;
    switch (i32(this.phase)) {
      case Phase.Control:
        if ((byte & ~1) != CONTROL_BYTE) this.phase = u8(Phase.Standby);
        else this.phase = u8(byte & 1 ? Phase.Read : Phase.AddressHigh);
        break;
      case Phase.AddressHigh:
        this.pointer = u16(((byte << 8) | (pointer & 0xff)) & ADDRESS_MASK);
        this.phase = u8(Phase.AddressLow);
        break;
      case Phase.AddressLow:
        this.pointer = u16((pointer & ~0xff) | byte);
        this.phase = u8(Phase.Write);
        break;
      default:
        store<u8>(PAGE_BUFFER + (pointer & PAGE_MASK), byte);
        this.buffered |= u64(1) << u64(pointer & PAGE_MASK);
        // Only the pointer's low bits count up, so a write wraps within its page.
        this.pointer = u16((pointer & ~PAGE_MASK) | ((pointer + 1) & PAGE_MASK));
    }
    return this.phase != Phase.Standby;
  }

  private fetch(): void {
    const pointer = i32(this.pointer) & ADDRESS_MASK;
    this.shifter = load<u8>(eepromAddress() + pointer);
    Watch.didReadKept(eepromAddress() + pointer, 1);
    this.pointer = u16((pointer + 1) & ADDRESS_MASK);
  }

  private writePage(): void {
    const page = eepromAddress() + (i32(this.pointer) & ADDRESS_MASK & ~PAGE_MASK);
    for (let i = 0; i < EEPROM_PAGE_SIZE; i++) {
      if (!((this.buffered >> u64(i)) & 1)) continue;
      store<u8>(page + i, load<u8>(PAGE_BUFFER + i));
      Watch.didWriteKept(page + i, 1);
    }
    this.readyCycle = cpu.cycle + cyclesIn(WRITE_CYCLE_MICROSECONDS);
  }
}

export const saveKey = changetype<SaveKey>(SAVE_KEY_STATE);

export function describeSaveKey(): void {
  describeStruct<SaveKey>("saveKey", SAVE_KEY_STATE);
  describeBytes("saveKeyPage", PAGE_BUFFER, EEPROM_PAGE_SIZE);
  describeRam("eeprom", eepromAddress(), EEPROM_SIZE);
}
