// The score pad's pages: what Enter does, unmarking, and staying put when there is no signal.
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

onClick("#unmark", (button) => {
  for (const mark of button.parentElement.querySelectorAll(":checked")) mark.checked = false;
  button.dispatchEvent(new Event("input", { bubbles: true }));
});

// ---------- With no signal, leaving would trade this page for the browser's error page ----------

{
  const LEAVES = 'a[href^="/"], form:not([data-draft]) button:not([type=button])';
  let cleared = null;

  onClick(LEAVES, async (control, event) => {
    if (control === cleared || (navigator.onLine && !site.isSilent)) return;
    event.preventDefault();
    // A browser calls itself offline even when the site is on the same computer, so ask.
    const isAnswering = await site.ask(location.pathname, { method: "HEAD" });
    trouble.hidden = Boolean(isAnswering);
    if (isAnswering) {
      cleared = control;
      control.click();
      cleared = null;
    } else {
      const close = () => (trouble.hidden = true);
      trouble.querySelector("p").textContent = "That needs a signal. Nothing here is lost.";
      Object.assign(trouble.querySelector("button"), { textContent: "OK", onclick: close });
    }
  });
}
