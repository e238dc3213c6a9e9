// Keeps the questions about a table in step with the answers so far.
"use strict";

const questions = document.getElementById("house-rules");

// After each answer the server says which questions cannot arise, and those are put away.
questions.addEventListener("moot", ({ detail }) => {
  for (const question of questions.querySelectorAll("[data-option]")) {
    question.hidden = detail.options.includes(question.dataset.option);
  }
});

// Back fills the old answers in again, once the page has shown, and tells nobody.
addEventListener("pageshow", () => setTimeout(() => htmx.trigger(questions, "change")));

// Where an answer is a word or a number, typing chooses the number's button, and a word clears it.
questions.addEventListener("input", ({ target }) => {
  const question = target.closest("[data-option]");
  const button = question?.querySelector("[type=radio][value=number]");
  if (!button) return;
  const box = question.querySelector("[type=number]");
  if (target === box) button.checked = true;
  if (!button.checked) box.value = "";
});
