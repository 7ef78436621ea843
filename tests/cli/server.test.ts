import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../cli/server.ts";
import { scratchFolder } from "../support/scratch.ts";

async function start() {
  const at = scratchFolder({ "site/index.html": "app", "site-secret": "secret", secret: "secret" });
  const server = await startServer({
    site: at("site"),
    port: 0,
    program: () => Buffer.from("bundle"),
  });
  onTestFinished(server.close);
  const request = async (path, headers = {}) =>
    (await once(get(server.url, { path, headers }), "response"))[0];
  return { at, server, request };
}

test("it serves the app and the program on loopback, with the headers for shared memory", async () => {
  const { server, request } = await start();
  const page = await request("/?local");
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(page.headers).toMatchObject({
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
  expect([await text(page), await text(await request("/local/program"))]).toEqual([
    "app",
    "bundle",
  ]);
});

test.each([
  "/../secret",
  "/%2e%2e/secret",
  "/..%2fsite-secret",
  "/local/../../secret",
  "/%",
  "/%00",
])("%s is not served", async (path) => {
  expect((await (await start()).request(path)).statusCode).toBeGreaterThanOrEqual(400);
});

test("it does not answer under another site's name", async () => {
  expect(
    (await (await start()).request("/local/program", { host: "example.test" })).statusCode,
  ).toBe(403);
});

test("it tells the page of a rebuild", async () => {
  const { server, request } = await start();
  const events = await request("/local/changes");
  events.on("error", () => {});
  server.announceChange();
  expect(String((await once(events, "data"))[0])).toBe("data: changed\n\n");
});

test("a port that is in use is refused by number", async () => {
  const { at, server } = await start();
  const port = Number(new URL(server.url).port);
  await expect(startServer({ site: at("site"), port, program: () => undefined })).rejects.toThrow(
    `port ${port} cannot be used: it is in use`,
  );
});
