// Tapping a hand in: keeps taps that come faster than the site answers, and the question in view.
"use strict";

{
  const waiting = []; // the ids of the buttons, as each answer replaces the buttons themselves
  const isBusy = () => document.querySelector("#tapping .htmx-request, #tapping.htmx-settling");

  function mark() {
    for (const id of waiting) document.getElementById(id)?.classList.add("waiting");
  }

  function forget() {
    waiting.length = 0;
    for (const button of document.querySelectorAll("#tapping .waiting")) {
      button.classList.remove("waiting");
    }
  }

  document.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest("#tapping [name=tap], #undo");
      if (!button || !event.isTrusted || !(isBusy() || waiting.length)) return;
      event.preventDefault();
      event.stopPropagation();
      // Several players may pass in a row, but a card that is tapped again is the same card.
      const isRepeat = button.closest(".deck")
        ? button.matches(".htmx-request, .waiting")
        : event.detail > 1;
      if (!isRepeat) waiting.push(button.id);
      mark();
    },
    true,
  );

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (!target.matches("#tapping, #tapped") || isBusy()) return;
    const board = document.getElementById("tapped");
    // The deck is taller than what follows it, so the next question may be above the screen.
    if (board.querySelector(".asking").getBoundingClientRect().top < 0) {
      if (board.offsetHeight < innerHeight) board.scrollIntoView();
    }
    const next = document.getElementById(waiting.shift());
    // After a tap that is no longer on offer, the rest would go to the wrong seats.
    if (next) next.click();
    else forget();
    mark();
  });

  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(failure, forget);
  }
}
