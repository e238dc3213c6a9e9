// The small controls that any page may have: sheets, settings, Copy, Print, ± and dates.
"use strict";

document.documentElement.classList.add("scripted");

function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const control = event.target.closest(selector);
    if (control) act(control, event);
  });
}

// ---------- Sheets: each is a dialog, and a link to it, which alone would show it ----------

onClick("a[aria-haspopup=dialog]", (link, event) => {
  event.preventDefault();
  link.focus(); // where the focus returns to: Safari gives a clicked link none
  document.querySelector(link.hash).showModal();
});

onClick(".sheet[open] [data-close]", (link, event) => {
  event.preventDefault();
  link.closest(".sheet").close();
});

onClick(".sheet[open]", (sheet, { target, detail, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  const isOutside = x < left || x > right || y < top || y > bottom;
  if (target === sheet && isOutside && detail === 1) sheet.close();
});

document.addEventListener("keydown", (event) => {
  if (event.key === " " && event.target.matches("a[role=button]")) {
    event.preventDefault();
    event.target.click();
  }

  // Past a dialog's last control, Tab would go on to the browser's own.
  const sheet = document.querySelector(".sheet[open]");
  if (event.key === "Tab" && sheet) {
    const stops = [...sheet.querySelectorAll("a, summary, :checked")];
    if (event.shiftKey) stops.reverse();
    if (event.target === stops.at(-1) || !stops.includes(event.target)) {
      event.preventDefault();
      stops[0].focus();
    }
  }
});

document.getElementById("preferences")?.addEventListener("change", ({ target }) => {
  document.documentElement.dataset[target.name] = target.value;
});

// ---------- Buttons ----------

onClick("#print", () => print());

onClick(".copy button", async (button) => {
  const link = button.parentElement.querySelector("input");
  link.select();
  // A site on plain HTTP, as at a club, has no navigator.clipboard.
  const isCopied = await (navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  ) ?? document.execCommand("copy"));
  button.textContent = isCopied ? "Copied" : "Could not copy";
});

onClick("[data-sign]", (button) => {
  const box = button.parentElement.querySelector("input");
  box.focus();
  box.select();
  // Typed in, since a number box cannot be given a lone minus as its value.
  document.execCommand("insertText", false, String(-box.value || "-"));
});

// ---------- Dates ----------

// Days of practice go by this clock, in minutes ahead of UTC.
const clock = -new Date().getTimezoneOffset();
document.cookie = `pitch_clock=${clock}; path=/; max-age=31536000; samesite=lax`;

// The server knows only UTC, in which an evening's game may be tomorrow's.
htmx.onLoad((part) => {
  for (const time of part.querySelectorAll("time[datetime]")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString("en-US", { dateStyle: "medium" });
  }
});
