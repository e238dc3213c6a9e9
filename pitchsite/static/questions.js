// After each answer the server says which questions cannot arise, and those are put away.
"use strict";

document.getElementById("house-rules").addEventListener("moot", ({ currentTarget, detail }) => {
  for (const question of currentTarget.querySelectorAll("[data-option]")) {
    question.hidden = question.disabled = detail.options.includes(question.dataset.option);
  }
});
