/** The worker that owns the machine. Its first message is its end of the sound, and the rest are calls. */

import type { CommandArguments, CommandName } from "../../debugger/session/commands.ts";
import type { SoundLine } from "../audio/messages.ts";
import { SoundSender } from "../audio/sound-sender.ts";
import type { Notice, Page } from "../protocol.ts";
import { connect, type Remote } from "../remote.ts";
import { openSender } from "../transport/index.ts";
import { Host } from "./host.ts";
import { Runner } from "./runner.ts";

function start({ data }: MessageEvent<SoundLine>): void {
  const notify = (notice: Notice): void => void page.$callEvent("notify", notice);
  const runner = new Runner(notify, new SoundSender(data), openSender(self));
  const recall: Page["recall"] = (debuggee) => page.$call("recall", debuggee);
  const page: Remote<Page> = connect<Page>(self, "host", new Host({ notify, recall }, runner));
  // The debugger's code comes later, so its commands cannot be listed here.
  const get =
    <N extends CommandName>(_: object, name: N) =>
    (...args: CommandArguments<N>) =>
      runner.askDebugger(name, ...args);
  connect(self, "debugger", new Proxy({}, { get }));
}

addEventListener("message", start, { once: true });
