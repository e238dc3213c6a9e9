// The host has no use for their own invitation, so a tap on it leads to the ways to send it.
"use strict";

document.addEventListener("click", (event) => {
  const invitation = event.target.closest("#invite");
  if (invitation) {
    event.preventDefault();
    location.assign(invitation.dataset.seats);
  }
});
