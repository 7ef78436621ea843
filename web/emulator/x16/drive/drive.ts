/**
 * Drive 8, as the serial bus sees it. The computer tells the drive to talk or to listen, picks one
 * of 16 channels, moves bytes and releases it. Channel 15 takes commands and gives the status.
 */

import { z } from "zod/mini";
import { bytesSchema, countSchema } from "../../byte-schema.ts";
import { decodeIso } from "../charset.ts";
import { DEFAULT_UNIT } from "../setup.ts";
import { Channel, type ChannelState, channelState } from "./channel.ts";
import { execute } from "./command-channel.ts";
import { changesState, DriveFiles, originsState } from "./drive-files.ts";
import { FileCommands } from "./file-commands.ts";
import type { Folder } from "./folder.ts";
import { Names } from "./names.ts";
import { Code, DosError, statusOf } from "./status.ts";

/** Bits of the KERNAL's status variable. */
const IoStatus = { Timeout: 0x02, EndOfFile: 0x40, NoDevice: 0x80 } as const;

const Secondary = { Close: 0xe0, Open: 0xf0 } as const;
const COMMAND_CHANNEL = 15;
const MAX_REQUEST = 255;
/** What a block read moves when the caller leaves the size to the drive. */
const DEFAULT_BLOCK = 256;
const RETURN = 0x0d;
/** The name under which the drive gives the program that the machine was started with. */
const PROGRAM_NAME = ":*";

const busState = z.object({
  unit: z._default(countSchema, DEFAULT_UNIT),
  role: z._default(z.enum(["idle", "talking", "listening"]), "idle"),
  channel: z._default(countSchema, 0),
  opening: z._default(z.boolean(), false),
  /** The file being read has met its end. The API's callers may leave this out. */
  ended: z.optional(z._default(z.boolean(), false)),
  /** The name or command being received. */
  request: z._default(z.string(), ""),
  status: z._default(bytesSchema, () => statusOf(Code.Version)),
  statusPosition: z._default(countSchema, 0),
  program: z._default(z.enum(["offered", "open", "closed", "gone"]), "gone"),
  /** What is offered, if not the program that the machine was started with. */
  offered: z.optional(bytesSchema),
});
type BusState = z.infer<typeof busState>;

export const driveState = z.object({
  bus: z.prefault(busState, {}),
  directory: z._default(z.string(), ""),
  channels: z._default(z.array(z.tuple([countSchema, channelState])), []),
  changes: z._default(changesState, []),
  origins: z.optional(originsState),
});
type DriveState = z.infer<typeof driveState>;

function idleBus(): BusState {
  return busState.parse({});
}

export class Drive {
  readonly files: DriveFiles;
  private readonly names: Names;
  private readonly commands: FileCommands;
  private channels = new Map<number, Channel>();
  private bus = idleBus();
  /** What a reset goes back to. */
  private home = { unit: DEFAULT_UNIT, directory: "" };

  constructor(
    folder: Folder,
    private readonly program: Uint8Array | undefined,
    private readonly isHidden: (name: string) => boolean = () => false,
  ) {
    this.files = new DriveFiles(folder);
    this.names = new Names(this.files);
    this.commands = new FileCommands(this.files, this.names);
  }

  get role(): BusState["role"] {
    return this.bus.role;
  }

  get onCommandChannel(): boolean {
    return this.bus.channel === COMMAND_CHANNEL;
  }

  /** From `offerProgram` until the bus is free after its load. */
  get busyWithProgram(): boolean {
    return this.bus.program !== "gone";
  }

  /** What to store: the changes, and what has been written so far to files that are still open. */
  get changes(): DriveState["changes"] {
    const open = this.writers.map(([, channel]) => channel);
    if (open.length === 0) return this.files.changes;
    return this.files.changes.map(([path, change]) => [
      path,
      open.find((it) => it.path === path)?.data ?? change,
    ]);
  }

  /** @internal The files that are open for writing. */
  get openPaths(): Set<string> {
    return new Set(this.writers.map(([, { path }]) => path!));
  }

  private get writers(): [number, Channel][] {
    return [...this.channels].filter(([, channel]) => channel.path !== undefined);
  }

  offerProgram(): void {
    if (this.program) this.bus.program = "offered";
  }

  /** @internal Gives this under the program's name, once. */
  offer(prg: Uint8Array): void {
    this.bus.program = "offered";
    this.bus.offered = prg;
  }

  reset(): void {
    this.restart();
    this.bus = { ...idleBus(), unit: this.home.unit };
  }

  /** @internal Sets the device number and the directory, for now and for after each reset. */
  startAs(unit: number, directory: string): void {
    this.home = { unit, directory };
    this.reset();
  }

  /** TALK and LISTEN. Returns whether the unit is this one. */
  address(unit: number, role: "talking" | "listening"): boolean {
    const ours = (unit & 0x1f) === this.bus.unit;
    this.bus.role = ours ? role : "idle";
    return ours;
  }

  /** TKSA and SECOND. */
  select(secondary: number): void {
    const { bus } = this;
    this.closeIfEnded();
    const action = bus.role === "listening" ? secondary & 0xf0 : 0;
    bus.channel = secondary & 0x0f;
    bus.opening = action === Secondary.Open;
    bus.request = "";
    if (action !== Secondary.Close) return;
    this.close(bus.channel);
    if (bus.program === "open") bus.program = "closed";
  }

  /** UNTLK and UNLSN, which also end a name or a command. */
  release(): void {
    const { bus } = this;
    this.closeIfEnded();
    if (bus.role === "listening" && this.onCommandChannel) this.runCommand();
    else if (bus.opening) this.report(() => this.open(bus.request));
    if (bus.program === "closed") bus.program = "gone";
    bus.role = "idle";
    bus.opening = false;
  }

  read(): { byte: number; status: number } {
    if (this.onCommandChannel) return this.readStatus();
    const channel = this.channels.get(this.bus.channel);
    if (!channel) return { byte: 0, status: IoStatus.EndOfFile | IoStatus.Timeout };
    if (!channel.readable) return { byte: 0, status: this.endOfFile(channel) };
    const byte = channel.read(1).at(0) ?? 0;
    return { byte, status: channel.atEnd ? this.endOfFile(channel) : 0 };
  }

  /**
   * Up to `count` bytes, or with 0 as many as the drive likes. Asking for exactly what is left
   * does not meet the end, so a program can read a file's last record and then seek.
   * @internal
   */
  readBlock(count: number): { bytes: Uint8Array; status: number } {
    const channel = this.channels.get(this.bus.channel)!;
    const bytes = channel.read(count || DEFAULT_BLOCK);
    const ended = count === 0 ? channel.atEnd : bytes.length < count;
    return { bytes, status: ended ? this.endOfFile(channel) : 0 };
  }

  /** Returns the status. */
  write(byte: number): number {
    const { bus } = this;
    if (bus.opening || this.onCommandChannel) {
      // The arguments of P and T are binary, so a RETURN does not end them.
      if (byte === RETURN && this.onCommandChannel && !/^[PT]/.test(bus.request)) this.runCommand();
      else if (bus.request.length <= MAX_REQUEST) bus.request += decodeIso([byte]);
      return 0;
    }
    if (!this.canWriteBlock()) return IoStatus.NoDevice;
    if (this.channels.get(bus.channel)!.write(byte)) return 0;
    this.setStatus(statusOf(Code.Full));
    return IoStatus.Timeout;
  }

  canReadBlock(): boolean {
    return this.channels.get(this.bus.channel)?.readable ?? false;
  }

  canWriteBlock(): boolean {
    return !this.bus.opening && this.channels.get(this.bus.channel)?.path !== undefined;
  }

  capture(): DriveState {
    // Spreading the files' state would make its lists.
    return Object.assign(this.files.capture(), {
      bus: { ...this.bus },
      directory: this.names.current,
      channels: [...this.channels].map(([number, channel]): [number, ChannelState] => [
        number,
        channel.capture(),
      ]),
    });
  }

  restore(state: DriveState): void {
    this.bus = { ...state.bus };
    this.names.current = state.directory;
    this.channels = new Map(
      state.channels.map(([number, channel]) => [number, new Channel(channel)]),
    );
    this.files.restore(state);
  }

  private open(request: string): void {
    const { bus } = this;
    this.close(bus.channel);
    if (request.length > MAX_REQUEST) throw new DosError(Code.TooLong);
    if (this.isHidden(request)) throw new DosError(Code.NotFound);
    const isProgram =
      request === PROGRAM_NAME && bus.program === "offered" && (bus.offered ?? this.program);
    if (isProgram) {
      bus.program = "open";
      delete bus.offered;
    }
    const state: ChannelState = isProgram
      ? { data: isProgram, position: 0, readable: true }
      : this.amongWriters(() => this.commands.open(request, bus.channel));
    for (const [number, { path }] of this.writers)
      if (path === state.path) this.channels.delete(number);
    this.channels.set(bus.channel, new Channel(state));
  }

  /**
   * Lets `action` see what has been written so far to open files. A channel whose file it removes
   * or replaces is closed, or it would put the file back later.
   */
  private amongWriters<T>(action: () => T): T {
    const { files, writers } = this;
    for (const [, { path, data }] of writers) files.change(path!, data);
    const result = action();
    for (const [number, { path, data }] of writers)
      if (files.read(path!) !== data) this.channels.delete(number);
    return result;
  }

  private close(number: number): void {
    const channel = this.channels.get(number);
    if (channel?.path !== undefined) this.files.change(channel.path, channel.trimmed);
    this.channels.delete(number);
  }

  private endOfFile(channel: Channel): number {
    this.bus.ended = !channel.isListing;
    return IoStatus.EndOfFile;
  }

  /** CMDR-DOS closes a file that has been read to its end, but goes on giving the end until released. */
  private closeIfEnded(): void {
    if (this.bus.ended) this.close(this.bus.channel);
    this.bus.ended = false;
  }

  private restart(): void {
    for (const number of this.channels.keys()) this.close(number);
    // The program may have removed it.
    this.names.current = this.names.follow(`/${this.home.directory}`) ?? "";
  }

  private readStatus(): { byte: number; status: number } {
    const { bus } = this;
    const byte = bus.status[bus.statusPosition++] ?? RETURN;
    if (bus.statusPosition < bus.status.length) return { byte, status: 0 };
    this.setStatus(statusOf(Code.Ok));
    return { byte, status: IoStatus.EndOfFile };
  }

  private runCommand(): void {
    const command = this.bus.request;
    this.bus.request = "";
    if (command !== "") this.report(() => this.execute(command));
  }

  /** Returns the status, unless it is plain success. */
  private execute(command: string): Uint8Array | void {
    if (command.length > MAX_REQUEST) throw new DosError(Code.TooLong);
    return execute(command, {
      files: this.commands,
      channel: (number) => this.channels.get(number),
      amongWriters: (action) => this.amongWriters(action),
      restart: () => this.restart(),
      setUnit: (unit) => void (this.bus.unit = unit),
    });
  }

  private report(action: () => Uint8Array | void): void {
    try {
      this.setStatus(action() ?? statusOf(Code.Ok));
    } catch (error) {
      if (!(error instanceof DosError)) throw error;
      this.setStatus(statusOf(error.code));
    }
  }

  private setStatus(status: Uint8Array): void {
    this.bus.status = status;
    this.bus.statusPosition = 0;
  }
}
