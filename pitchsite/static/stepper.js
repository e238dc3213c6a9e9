// Keeps count of taps on Back and Next while a step is on its way, so none is lost.
"use strict";

{
  const STEPS = { "back-one": -1, "on-one": 1 };
  const stage = document.getElementById("stage");
  let owed = 0;
  let pressed = "";

  function catchUp() {
    if (!owed || stage.querySelector(".htmx-request")) return;
    const at = stage.querySelector("[name=at]");
    const button = document.getElementById(owed < 0 ? "back-one" : "on-one");
    button.value = Math.max(0, Math.min(Number(at.value) + owed, at.dataset.last));
    owed = 0;
    button.click();
  }

  function step(id) {
    owed += STEPS[id];
    catchUp();
  }

  // A button that is swapped between press and release gets no click, so the release counts.
  stage.addEventListener("mousedown", ({ target, button }) => {
    pressed = button === 0 ? target.id : "";
  });
  stage.addEventListener("mouseup", ({ target }) => {
    if (target.id === pressed && pressed in STEPS) step(pressed);
  });
  stage.addEventListener("keydown", () => {
    pressed = "";
  });

  stage.addEventListener("click", (event) => {
    const { id } = event.target;
    if (!event.isTrusted || !(id in STEPS)) return;
    event.preventDefault();
    if (id !== pressed) setTimeout(step, 0, id); // by keyboard
    pressed = "";
  });

  stage.addEventListener("htmx:afterSettle", () => setTimeout(catchUp));
}
