// Reads and fills the form that adds a hand to a pad, and keeps what is half entered in it.
"use strict";

const handForm = {
  opened: null, // the ticket of the waiting hand that is in the form, if one is

  // A pad whose game is over has none.
  get element() {
    return document.querySelector("form[data-draft]");
  },

  get boxes() {
    return [...this.element.querySelectorAll("input:not([type=hidden])")];
  },

  get answers() {
    const data = new URLSearchParams(new FormData(this.element));
    for (const name of ["csrfmiddlewaretoken", "ticket", "number"]) data.delete(name);
    return data.toString();
  },

  get told() {
    const given = this.boxes.filter((box) => box.checked || (isTotal(box) && box.value));
    const words = (box) => {
      const label = box.closest("label").querySelector("span")?.textContent;
      if (box.type === "checkbox") return box.closest("label").textContent;
      return isTotal(box) ? `${label}: ${box.value}` : `${rowName(box)}: ${label}`;
    };
    return `${given.map(words).join(". ")}.`;
  },

  // With no signal, the gaps must be pointed out while the players still remember the hand.
  get unanswered() {
    if (this.element.elements.bid.value === "pass") return [];
    const UNMARKED = ":checked ~ .unseen"; // the dash in the row of a point that somebody must take
    const hasTotals = this.boxes.some((box) => isTotal(box) && box.value);
    const isBlank = (row) => !row.querySelector(":checked") || row.querySelector(UNMARKED);
    const names = [...this.element.querySelectorAll(".choice")]
      .filter((row) => isBlank(row) && !(hasTotals && row.closest("details")))
      .map((row) => (row.closest("details:not([open])") ? "Points taken" : rowName(row)));
    return [...new Set(names)];
  },

  fill(answers) {
    const data = new URLSearchParams(answers);
    for (const box of this.boxes) {
      if (box.type === "number") box.value = data.get(box.name) ?? "";
      else box.checked = data.get(box.name) === box.value;
      if (data.get(box.name)) box.closest("details")?.setAttribute("open", "");
    }
  },

  // Makes it the form for another hand, with nothing left of what was said about the last.
  begin({ ticket, number, fields }) {
    const { element } = this;
    const said = "[role=alert], [role=status], [name=counted], #count .primary";
    for (const part of element.querySelectorAll(said)) part.remove();
    element.querySelector("#count")?.removeAttribute("open");
    element.elements.ticket.value = ticket;
    element.elements.number.value = number;
    this.fill(this.draft ?? fields);
  },

  warn(text) {
    this.element.querySelector(":scope > .errors")?.remove();
    const warning = Object.assign(document.createElement("p"), { className: "errors" });
    warning.setAttribute("role", "alert");
    warning.textContent = text;
    this.element.prepend(warning);
  },

  // A half-entered hand lasts through a reload or Back, and while a waiting hand has the form.
  drafts: new Map(),

  get draftKey() {
    return `pad ${this.opened ?? this.element.dataset.draft}`;
  },

  get draft() {
    try {
      return this.drafts.get(this.draftKey) ?? sessionStorage.getItem(this.draftKey);
    } catch {
      return null;
    }
  },

  set draft(answers) {
    this.drafts.set(this.draftKey, answers);
    try {
      if (answers === null) sessionStorage.removeItem(this.draftKey);
      else sessionStorage.setItem(this.draftKey, answers);
    } catch {
      // Storage is blocked or full, so the draft lasts only as long as the page.
    }
  },
};

function isTotal(box) {
  return box.name.startsWith("total-");
}

function rowName(part) {
  return part.closest(".choice").getAttribute("aria-label");
}

if (handForm.element && handForm.draft !== null) handForm.fill(handForm.draft);

document.addEventListener("input", ({ target }) => {
  if (handForm.element?.contains(target)) handForm.draft = handForm.answers;
});
