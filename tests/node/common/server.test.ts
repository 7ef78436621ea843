import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../../node/common/server.ts";
import { scratchFolder } from "../../support/scratch.ts";

async function start() {
  const at = scratchFolder({
    "site/index.html": "app",
    "site/empty": "",
    "site/assets/a.js": "",
    "site-secret": "secret",
    secret: "secret",
  });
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

test.each([
  ["bytes=1-1", 206, "p"],
  ["bytes=0-0", 206, "a"],
  ["bytes=-2", 206, "pp"],
  ["bytes=1-99", 206, "pp"],
  ["bytes=2-1", 416, ""],
  ["bytes=5-2", 416, ""],
  ["bytes=99999999999999999999-", 416, ""],
  ["bytes=0-0,2-2", 200, "app"],
  ["pages=2-1", 200, "app"],
])("Range: %s is answered with %i", async (range, status, body) => {
  const response = await (await start()).request("/", { range });
  expect([response.statusCode, await text(response)]).toEqual([status, body]);
});

test.each([
  ["GET /empty HTTP/1.1\r\nRange: bytes=0-", 416],
  ["GET / HTTP/1.1\r\nIf-Match: nothing", 412],
  ["GET /assets HTTP/1.1", 404],
  ["GET /index.html/x HTTP/1.1", 404],
  [`GET /${"a".repeat(300)} HTTP/1.1`, 404],
  ["GET * HTTP/1.1", 404],
  ["HEAD /local/changes HTTP/1.1", 200],
  ["DELETE /local/program HTTP/1.1", 405],
  ["CONNECT localhost HTTP/1.1", 405],
  ["nonsense", 400],
])("the odd request %# is answered, and so is the next", async (head, status) => {
  const { server, request } = await start();
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(`${head}\r\nHost: localhost\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
  expect(await text(await request("/"))).toBe("app");
});

test("it does not answer under another site's name", async () => {
  expect(
    (await (await start()).request("/local/program", { host: "example.test" })).statusCode,
  ).toBe(403);
});

test("it tells the app of a rebuild", async () => {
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

test("a socket is taken only from its own pages, or from those of a proxy that it has been told of", async () => {
  const server = await startServer({
    site: scratchFolder()(),
    port: 0,
    upgrade: (_, socket) => socket.end("HTTP/1.1 200 OK\r\n\r\n"),
  });
  onTestFinished(server.close);
  const { host, origin } = new URL(server.url);
  async function statusOf(headers) {
    const request = get(server.url, {
      headers: { connection: "upgrade", upgrade: "websocket", ...headers },
    });
    return (await once(request, "response"))[0].statusCode;
  }
  const viaProxy = { host: "editor.test", origin: "https://editor.test" };
  const strangers = [
    {},
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { origin: "https://other.test" },
  ];
  expect(await statusOf({ origin })).toBe(200);
  expect(await statusOf(viaProxy)).toBe(403);
  server.allowOrigin(viaProxy.origin);
  expect([await statusOf(viaProxy), await statusOf({ ...viaProxy, host })]).toEqual([200, 200]);
  for (const mistake of ["editor.test", "localhost:8080"])
    expect(() => server.allowOrigin(mistake)).toThrow(`${mistake} is not an origin`);
  for (const headers of strangers) expect(await statusOf(headers)).toBe(403);
});
