// Paces the bots' moves, speaks them, and keeps focus. The server decides everything else.
"use strict";

const PACE = { slow: 1000, normal: 600, fast: 280, off: 0 };
const root = document.documentElement;
const stage = document.getElementById("stage");
const announcer = document.getElementById("announcer");
const trouble = document.getElementById("trouble");

// Nobody pressed a button for these requests. polling.js answers for the polls.
const isUnasked = ({ elt }) => "poll" in elt.dataset || "unasked" in elt.dataset;

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (!isUnasked(detail.requestConfig)) trouble.hidden = true;
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ detail: { xhr, requestConfig } }) => {
    if (isUnasked(requestConfig)) return;
    const event = requestConfig.triggeringEvent;
    const pressed = event?.submitter ?? (event?.type === "click" && event.target.closest("button"));
    const canRetry = pressed && xhr.status !== 403 && xhr.status !== 404;
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    const button = trouble.querySelector("button");
    trouble.hidden = false;
    trouble.querySelector("p").textContent =
      page.getElementById("cause")?.textContent ??
      (xhr.status
        ? "The site could not take that."
        : "The site did not answer. Check your connection.");
    button.textContent = canRetry ? "Try again" : "Reload";
    // htmx sends the value of the button that was clicked, so the retry must click it.
    button.onclick = () => (canRetry ? pressed.click() : location.reload());
    button.focus();
  });
}

if (stage) {
  let skip = null; // set while frames are showing
  let sent = null; // the last button pressed, to give focus back
  let oldPanel = null;
  let isElsewhere = false; // news must not take the focus from a menu or a link

  const say = (text) => {
    announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  };

  async function showFrames(templates, form) {
    const pace = PACE[root.dataset.speed];
    const board = form.querySelector(".board");
    const onward = form.querySelector("[data-after-frames]");
    let skipped = !pace;
    const wait = (ms) =>
      skipped ||
      new Promise((resolve) => {
        const timer = setTimeout(resolve, ms);
        skip = () => {
          skipped = true;
          clearTimeout(timer);
          resolve();
        };
      });

    // The new panel would tell of cards that have yet to land, so the old one stays until they have.
    const panel = form.querySelector(".companion");
    const standIn = panel && oldPanel;
    if (standIn) panel.replaceWith(standIn);

    stage.classList.add("pacing");
    for (const template of templates) {
      say(template.dataset.say);
      if (skipped) continue;
      const frame = template.content.firstElementChild;
      const isLast = template === templates.at(-1);
      board.before(frame);
      if (!frame.dataset.takenBy) {
        await wait(isLast ? Math.min(pace, 300) : pace);
      } else if (isLast && board.querySelector(".laid")) {
        await wait(pace); // a lesson keeps its last trick on the table
      } else {
        await wait(pace * 2.2);
        frame.classList.add("gathering");
        await wait(Math.min(pace, 380));
      }
      // A board that only repeats the frames is for someone who has skipped them.
      (isLast && onward && !skipped ? board : frame).remove();
    }
    if (standIn) standIn.replaceWith(panel);
    stage.classList.remove("pacing");
    skip = null;
    if (!skipped) onward?.click();
  }

  function placeFocus(hadMoved) {
    const same =
      !hadMoved && sent?.id && stage.querySelector(`#${CSS.escape(sent.id)}:not(:disabled)`);
    const useful =
      stage.querySelector("[data-focus]") ||
      same ||
      stage.querySelector("[name=move]:not([aria-disabled]), [name^=answer]") ||
      stage;
    useful.focus({ preventScroll: true });
    if (useful.type === "number") useful.select(); // so that a correction replaces it
    // Where the screen has no room for both, the feedback is what shows.
    if (useful !== stage) useful.scrollIntoView({ block: "nearest" });
    stage.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
  }

  stage.addEventListener("htmx:beforeRequest", ({ detail }) => {
    if (isUnasked(detail.requestConfig)) return;
    sent = detail.requestConfig.triggeringEvent?.submitter ?? detail.requestConfig.elt;
  });

  stage.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const focused = document.activeElement;
    isElsewhere = isUnasked(detail.requestConfig) && focused.matches("body > :not(main) *");
    oldPanel = stage.querySelector(".companion");
  });

  // Next opens a new page. Start at its question, with the answers a Tab or two away.
  if (!location.hash) (stage.querySelector(".ask") ?? stage).focus({ preventScroll: true });

  stage.addEventListener("htmx:afterSwap", async ({ target }) => {
    if (target !== stage) return;
    const templates = [...stage.querySelectorAll("template")];
    announcer.replaceChildren();
    if (templates.length) {
      if (!isElsewhere) stage.focus({ preventScroll: true });
      await showFrames(templates, stage.querySelector(":scope > form"));
    }
    for (const part of stage.querySelectorAll("form [data-say]")) say(part.dataset.say);
    if (!isElsewhere) placeFocus(templates.length > 0);
  });

  // The second half of a double click must neither play another card nor skip the replies.
  stage.addEventListener(
    "click",
    (event) => {
      const isRepeat = event.detail > 1;
      if (isRepeat && event.target.closest("button, a")) event.preventDefault();
      if (!isRepeat) skip?.();
    },
    true,
  );

  stage.addEventListener("keydown", (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && (event.repeat || skip)) event.preventDefault();
    if (!event.repeat && (presses || event.key === "Escape")) skip?.();

    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const row = event.target.closest(".hand, .calls");
    if (step && row) {
      const controls = [...row.querySelectorAll("button, input")];
      controls.at((controls.indexOf(event.target) + step) % controls.length).focus();
    }
  });

  // Back may restore a table from memory, as it was before later moves.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && stage.querySelector(".game")) location.reload();
  });
}
