// Keeps the hands that the site has not yet taken, and speaks to the site for the pad's scripts.
// A hand has: pad (its address), players, ticket, number, fields (as a query) and told (in words).
"use strict";

const outbox = {
  PREFIX: "waiting-hand ", // each has a key of its own, so that two tabs cannot overwrite a list
  unstored: new Map(), // by ticket, the hands that the browser would not store

  all() {
    let stored = [];
    try {
      stored = Object.entries(localStorage).filter(([key]) => key.startsWith(this.PREFIX));
    } catch {
      // Storage is blocked, so every hand is among the unstored.
    }
    const hands = stored.map(([, text]) => JSON.parse(text));
    const others = hands.filter((hand) => !this.unstored.has(hand.ticket));
    return [...others, ...this.unstored.values()].sort((a, b) => a.number - b.number);
  },

  of(pad) {
    return this.all().filter((hand) => hand.pad === pad);
  },

  find(ticket) {
    return this.all().find((hand) => hand.ticket === ticket);
  },

  put(hand) {
    try {
      localStorage.setItem(this.PREFIX + hand.ticket, JSON.stringify(hand));
      this.unstored.delete(hand.ticket);
    } catch {
      this.unstored.set(hand.ticket, hand);
    }
  },

  drop({ ticket }) {
    this.unstored.delete(ticket);
    if (this.find(ticket)) localStorage.removeItem(this.PREFIX + ticket);
  },

  // Renumbers the hands that wait behind this one.
  shiftAfter({ pad, number }, places) {
    for (const hand of this.of(pad).filter((later) => later.number > number)) {
      this.put({ ...hand, number: hand.number + places });
    }
  },
};

addEventListener("beforeunload", (event) => {
  if (outbox.unstored.size) event.preventDefault();
});

const site = {
  PATIENCE: 15_000,
  isSilent: false, // whether the latest request went unanswered

  // Resolves to the reply's status, address and page, or to null if none comes.
  async ask(address, options = {}) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), this.PATIENCE);
    try {
      const response = await fetch(address, { ...options, signal: stop.signal });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      this.isSilent = false;
      return { status: response.status, url: new URL(response.url), page };
    } catch {
      this.isSilent = true;
      return null;
    }
  },

  // The ticket makes the site count a hand once, however often it is sent.
  async send({ pad, ticket, number, fields }) {
    const TOKEN = "[name=csrfmiddlewaretoken]";
    const post = () => {
      const csrfmiddlewaretoken = document.querySelector(TOKEN).value;
      const more = new URLSearchParams({ ticket, number, queued: "yes", csrfmiddlewaretoken });
      return this.ask(pad, { method: "POST", body: new URLSearchParams(`${fields}&${more}`) });
    };
    const reply = await post();
    // The page that refuses an expired token has a fresh one.
    const fresh = reply?.status === 403 && reply.page.querySelector(TOKEN);
    if (!fresh) return reply;
    for (const token of document.querySelectorAll(TOKEN)) token.value = fresh.value;
    return post();
  },
};
