import { decodeIso, encodeIso } from "../../web/emulator/x16/charset.ts";

/** Talks to a `Drive` as the KERNAL does. */
export class SerialBus {
  constructor(readonly drive) {}

  open(channel: number, name: string) {
    this.transmit(0xf0 | channel, name);
  }

  close(channel: number) {
    this.transmit(0xe0 | channel, "");
  }

  send(channel: number, text: string) {
    this.transmit(0x60 | channel, text);
  }

  /** To the end of the file. */
  receive(channel: number) {
    const bytes = [];
    this.drive.address(8, "talking");
    this.drive.select(0x60 | channel);
    for (let status = 0; status === 0;) {
      const read = this.drive.read();
      status = read.status;
      if (!(status & 2)) bytes.push(read.byte);
    }
    this.drive.release();
    return decodeIso(bytes);
  }

  status() {
    return this.receive(15).trimEnd();
  }

  command(text: string) {
    this.send(15, text);
    return this.status();
  }

  load(name: string) {
    this.open(0, name);
    const text = this.receive(0);
    this.close(0);
    return text;
  }

  save(name: string, text: string, channel = 1) {
    this.open(channel, name);
    this.send(channel, text);
    this.close(channel);
    return this.status();
  }

  private transmit(secondary: number, text: string) {
    this.drive.address(8, "listening");
    this.drive.select(secondary);
    for (const byte of encodeIso(text)) this.drive.write(byte);
    this.drive.release();
  }
}
