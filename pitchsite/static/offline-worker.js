// The service worker. It keeps the reference pages that have been opened, for when no reply comes.
// pitchsite/offline.py loads it, and names the CACHE after the release.
"use strict";

const KEPT = /^\/(rules\/[^/]+\/crib|bidding-guide|playbook|tonight)\/$/;
const PATIENCE = 5000; // with one bar of signal, a request may hang for minutes

function isKept(address) {
  const url = new URL(address, location.origin);
  return url.origin === location.origin && KEPT.test(url.pathname);
}

// Of an address's query, only the rules change the page.
function keyOf(address, rules = new URL(address).searchParams.get("rules")) {
  const url = new URL(new URL(address).pathname, location.origin);
  if (rules) url.searchParams.set("rules", rules);
  return url.href;
}

// The copy is asked for with no cookies, so nothing of the visitor's can be in it.
async function keep(address, rules) {
  const cache = await caches.open(CACHE);
  const keys = [keyOf(address), keyOf(address, rules)];
  const copy = await fetch(`${keys[1]}&offline=yes`, { credentials: "omit", cache: "no-store" });
  if (copy.status === 404) await Promise.all(keys.map((key) => cache.delete(key)));
  if (!copy.ok || copy.redirected) return;
  const files = (await copy.clone().text()).matchAll(/(?:href|src)="(\/static\/[^"]+)/g);
  await cache.addAll([...new Set([...files].map(([, path]) => path))]);
  await Promise.all(keys.map((key) => cache.put(key, copy.clone())));
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith("pitch-") && name !== CACHE);
}

// A new release fetches its own copy of each page that the one before had kept.
async function keepAgain() {
  for (const name of await olderCaches()) {
    const cache = await caches.open(name);
    const pages = (await cache.keys()).filter(({ url }) => isKept(url));
    const again = pages.map(async (request) => {
      const { url } = await cache.match(request, { ignoreVary: true });
      await keep(request.url, new URL(url).searchParams.get("rules"));
    });
    await Promise.allSettled(again);
  }
  await skipWaiting();
}

async function networkFirst(request, key) {
  const copy = await caches.match(key, { cacheName: CACHE, ignoreVary: true });
  if (!copy) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  return Promise.race([fetch(request).catch(() => copy), late]);
}

addEventListener("install", (event) => event.waitUntil(keepAgain()));

addEventListener("activate", (event) => {
  event.waitUntil(olderCaches().then((names) => Promise.all(names.map((n) => caches.delete(n)))));
});

addEventListener("message", (event) => {
  const { address, rules } = event.data;
  if (isKept(address)) event.waitUntil(keep(address, rules).catch(() => {})); // until the next visit
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && isKept(request.url)) {
    event.respondWith(networkFirst(request, keyOf(request.url)));
  } else if (new URL(request.url).pathname.startsWith("/static/") && isKept(request.referrer)) {
    event.respondWith(networkFirst(request, request.url));
  }
});
