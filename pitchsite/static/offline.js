// Has the service worker keep this reference page. Browsers allow one only on HTTPS or localhost.
"use strict";

{
  const { worker, rules } = document.currentScript.dataset;

  navigator.serviceWorker
    ?.register(worker)
    .then(() => navigator.serviceWorker.ready)
    .then(({ active }) => active.postMessage({ address: location.href, rules }))
    .catch(() => {}); // the browser keeps no pages, and this one works as it is

  // The copy is the same for everyone, so this browser's settings are put back on it.
  if (!document.getElementById("preferences")) {
    const settings = document.cookie.match(/pitch_preferences=([^;]*)/)?.[1] ?? "";
    for (const [, name, value] of settings.matchAll(/(\w+):(\w+)/g)) {
      document.documentElement.dataset[name] = value;
    }
  }
}
