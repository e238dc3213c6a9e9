// Keeps a half-entered hand through a reload or a request that fails.
"use strict";

{
  const form = document.querySelector("form[data-draft]");

  if (form) {
    const { draft } = form.dataset;
    const kept = JSON.parse(sessionStorage.getItem("pad"));
    const fields = [...form.elements].filter((field) => field.matches("input:not([type=hidden])"));
    const stateOf = (field) => (field.type === "number" ? "value" : "checked");
    const isAnswered = form.querySelector("[role=alert], [role=status]"); // the server filled it in

    const keep = () => {
      const states = fields.map((field) => field[stateOf(field)]);
      sessionStorage.setItem("pad", JSON.stringify({ draft, states }));
    };

    if (kept?.draft === draft && !isAnswered) {
      fields.forEach((field, n) => (field[stateOf(field)] = kept.states[n]));
    }
    keep();
    form.addEventListener("input", keep);
  }
}
