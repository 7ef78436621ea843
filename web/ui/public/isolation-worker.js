// Earlier releases installed a service worker of this name, which added headers to every page in
// the folder. A browser keeps such a worker until it finds another at the same address, so this
// one takes its place and then leaves.

/* global self */

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.registration.unregister()));
