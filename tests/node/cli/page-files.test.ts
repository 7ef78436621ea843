import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Recordings } from "../../../node/cli/recording/index.ts";
import { PageFiles } from "../../../node/cli/recording/page-files.ts";
import { startServer } from "../../../node/common/server.ts";
import { FILES_SOCKET } from "../../../web/emulator/formats/local-bundle.ts";
import { writePack } from "../../../web/emulator/formats/pack.ts";
import { scratchFolder } from "../../support/scratch.ts";

test("what a page has sent when the command ends is still written", async () => {
  const at = scratchFolder({});
  const files = new PageFiles(
    new Recordings({ wav: at("a.wav") }, () => []),
    at("nv.bin"),
    new Set(),
  );
  const { url, close } = await startServer({ site: at(), port: 0, upgrade: files.upgrade });
  onTestFinished(close);
  const page = new WebSocket(url + FILES_SOCKET, { origin: new URL(url).origin });
  await once(page, "message");
  page.on("message", () => page.close());

  page.send(writePack({ take: { sampleRate: 48_000, sound: new Uint8Array(400) } }));
  page.send(writePack({ nvram: new Uint8Array(64).fill(7) }));
  expect(await files.finish()).toBe(true);
  expect([readFileSync(at("a.wav")).length, readFileSync(at("nv.bin"))[0]]).toEqual([444, 7]);
});
