// Adds the headers that shared memory needs, for hosts that cannot send them. The idea is Guido
// Zuidhof's (coi-serviceworker). Nothing is cached, and requests to other sites are left alone.

/* global self, fetch, Headers, Response, URL */

const HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "cross-origin",
  // Lets Chromium isolate a frame even when the page around it is not isolated.
  "Document-Isolation-Policy": "isolate-and-require-corp",
};

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { url, destination } = event.request;
  // Only documents and scripts need the headers, and data has no destination.
  if (destination !== "" && new URL(url).origin === self.location.origin) {
    event.respondWith(fetch(event.request).then(withHeaders));
  }
});

function withHeaders(response) {
  if (response.type === "opaqueredirect") return response;
  const { body, status, statusText } = response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
  return new Response(body, { status, statusText, headers });
}
