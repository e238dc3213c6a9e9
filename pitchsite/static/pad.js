// The score pad's forms: what Enter does, unmarking, and keeping a half-entered hand.
"use strict";

// ---------- Enter would press a form's first button, whichever box it is in ----------

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.target.matches("#count input")) {
    event.preventDefault();
    document.querySelector("[name=count]").click();
  } else if (event.target.matches(".names [type=text]")) {
    const boxes = [...document.querySelectorAll(".names [type=text]")];
    const next = boxes[boxes.indexOf(event.target) + 1];
    if (next?.offsetParent) {
      event.preventDefault();
      next.focus();
      next.select();
    }
  }
});

document.getElementById("unmark")?.addEventListener("click", ({ target }) => {
  for (const mark of target.parentElement.querySelectorAll(":checked")) mark.checked = false;
  target.dispatchEvent(new Event("input", { bubbles: true }));
});

// ---------- A half-entered hand lasts through a reload, Back, or a request that fails ----------

{
  const form = document.querySelector("form[data-draft]");

  if (form) {
    const { draft } = form.dataset;
    const kept = JSON.parse(sessionStorage.getItem("pad"));
    const fields = [...form.elements].filter((field) => field.matches("input:not([type=hidden])"));
    const stateOf = (field) => (field.type === "number" ? "value" : "checked");
    const isAnswered = form.querySelector("[role=alert], [role=status]"); // the server filled it in

    // `query` tells a reload of the server's answer from a new answer.
    const keep = (query) => {
      const states = fields.map((field) => field[stateOf(field)]);
      sessionStorage.setItem("pad", JSON.stringify({ draft, query, states }));
    };

    if (kept?.draft === draft && (!isAnswered || kept.query === location.search)) {
      fields.forEach((field, n) => {
        field[stateOf(field)] = kept.states[n];
        if (kept.states[n]) field.closest("details")?.setAttribute("open", "");
      });
    }
    keep(location.search);
    form.addEventListener("input", () => keep(location.search));
    form.addEventListener("submit", () => keep(null));
  }
}
