// Asks whether a shared table or a followed pad has changed. data-poll is the usual wait, in ms.
"use strict";

{
  const IDLE = 120_000; // with no news for this long, it asks less often
  const SLOWER = { idle: 3, hidden: 10 };
  const FAILURES_TOLD = 3;
  const trouble = document.getElementById("trouble");
  let lastNews = Date.now();
  let failures = 0;
  let timer;

  function wait() {
    const poller = document.querySelector("[data-poll]");
    const pace = document.hidden ? "hidden" : Date.now() - lastNews > IDLE && "idle";
    clearTimeout(timer);
    if (poller) timer = setTimeout(ask, poller.dataset.poll * (SLOWER[pace] ?? 1));
  }

  function ask() {
    // News would cut short the moves that are showing, or close a sheet that is being read.
    if (document.querySelector(".pacing, #stage dialog[open]")) {
      timer = setTimeout(ask, 200);
      return;
    }
    document.querySelector("[data-poll]")?.dispatchEvent(new Event("poll"));
    wait();
  }

  function wake() {
    const wasSlow = Date.now() - lastNews > IDLE;
    lastNews = Date.now();
    if (wasSlow) ask();
  }

  document.addEventListener("htmx:afterSwap", () => {
    lastNews = Date.now();
    wait();
    const news = document.querySelector("[data-news]")?.dataset.news;
    if (news) document.getElementById("announcer").textContent = news;
  });

  document.addEventListener("htmx:afterRequest", ({ detail: { requestConfig, xhr, successful } }) => {
    // Not the event's own element, which is an ancestor once news has replaced the poller.
    if (!requestConfig.elt.dataset.poll) return;
    if (xhr.status === 404) location.reload(); // which says that it is gone
    // After news, a move that could not be sent is no longer one to try again.
    if (successful && (failures >= FAILURES_TOLD || xhr.status === 200)) trouble.hidden = true;
    failures = successful ? 0 : failures + 1;
    if (failures === FAILURES_TOLD) {
      trouble.hidden = false;
      trouble.querySelector("p").textContent = "The site is not answering. Still trying.";
      Object.assign(trouble.querySelector("button"), { textContent: "Try now", onclick: ask });
    }
  });

  document.addEventListener("visibilitychange", () => (document.hidden ? wait() : ask()));
  addEventListener("online", ask);
  document.addEventListener("pointerdown", wake);
  document.addEventListener("keydown", wake);
  wait();
}
