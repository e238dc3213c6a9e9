// Adds a hand by way of the outbox, and shows those that wait. The site checks and scores each one.
"use strict";

if (document.getElementById("waiting")) {
  const RETRY = 5000;
  const MOMENT = 3000; // after this long with no reply, the form is freed for the next hand
  const GONE =
    "The pad has been deleted, or this browser is no longer its keeper. If you signed out, sign in.";
  const list = document.getElementById("waiting");
  const { pad } = list.dataset; // without it, the page only lists the hands of every pad
  const part = (id, page = document) => page.getElementById(id);
  const formIn = (page) => page.querySelector("form[data-draft]");
  const padNumber = () => Number(part("standing")?.dataset.number);
  let held = null; // why the site will not take the first hand: { ticket, reason, reply }
  let sending = null;
  let isBusy = false;
  let listed = "";
  let timer;

  // ---------- The list ----------

  function heading(hands) {
    if (held) return `Hand ${hands[0].number} needs a look before it is added.`;
    const count = hands.length === 1 ? "1 hand is" : `${hands.length} hands are`;
    return `${count} waiting to be sent.${pad ? " Keep this page open." : ""}`;
  }

  function item(hand) {
    const row = list.querySelector("template").content.firstElementChild.cloneNode(true);
    const named = (name) => row.querySelector(`[data-${name}]`);
    const isOpened = hand.ticket === handForm.opened;
    const fault = !isOpened && held?.ticket === hand.ticket ? held : null;
    row.dataset.ticket = hand.ticket;
    named("title").textContent = `Hand ${hand.number}.`;
    named("told").textContent = isOpened ? "It is in the form below." : hand.told;
    named("reason").textContent = fault?.reason ?? "";
    named("reason").hidden = !fault;
    named("confirm").hidden = !fault?.reply.page.querySelector("[name=sure]");
    named("open").hidden = isOpened || !handForm.element;
    Object.assign(named("link"), { hidden: Boolean(pad), href: hand.pad });
    named("link").textContent = `Open the pad of ${hand.players}`;
    return row;
  }

  function showList() {
    const hands = pad ? outbox.of(pad) : outbox.all();
    if (held?.ticket !== hands[0]?.ticket) held = null;
    const state = JSON.stringify([hands, held?.reason, handForm.opened, !handForm.element]);
    if (isBusy || state === listed) return; // drawing it again would take the focus
    listed = state;
    list.hidden = !hands.length;
    if (!hands.length) list.open = false;
    else if ((held && !handForm.opened) || outbox.unstored.size) list.open = true;
    list.querySelector("summary").textContent = heading(hands);
    list.querySelector("[data-unstored]").hidden = !outbox.unstored.size;
    list.querySelector("ul").replaceChildren(...hands.map(item));
    if (hands.length) say(heading(hands));
  }

  function say(text) {
    if (part("announcer")) part("announcer").textContent = text;
  }

  // ---------- The rest of the page ----------

  function takeFrom(page, id) {
    part(id).replaceWith(part(id, page).cloneNode(true));
  }

  // Leaves the form as it is, since the next hand may be half entered.
  function showScore(page) {
    if (!part("standing") || !part("standing", page)) return;
    takeFrom(page, "standing");
    takeFrom(page, "hands");
    if (Boolean(handForm.element) !== Boolean(formIn(page))) {
      part("entry").replaceChildren(...(formIn(page) ? [formIn(page).cloneNode(true)] : []));
      beginNextHand();
    }
  }

  function beginNextHand() {
    handForm.opened = null;
    const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
    if (handForm.element) handForm.begin({ ticket, number: padNumber(), fields: "" });
  }

  function catchUp(page) {
    showScore(page);
    if (handForm.element && !handForm.opened) handForm.element.elements.number.value = padNumber();
    say(document.querySelector(".news").textContent);
  }

  // Shows the form as the site sent it back: with a fault, a question or a count.
  function showAnswer({ page, url }) {
    takeFrom(page, "entry");
    handForm.draft = handForm.answers;
    if (!handForm.opened) history.pushState(null, "", url); // so that Reload shows it again
  }

  function focusOnForm() {
    const said = handForm.element?.querySelector("[role=alert], [role=status]");
    const start = said ?? part("entry");
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
    if (said?.closest("#count")) part("count").scrollIntoView({ block: "nearest" });
    else scrollTo(0, 0);
  }

  // ---------- Sending ----------

  // It is empty for a reply that may be better next time, such as a proxy's or an outage's.
  function reasonIn({ status, page }) {
    if (status >= 500 || status === 429) return "";
    if (status === 404 && part("cause", page)) return GONE;
    const said = page.querySelectorAll("#cause, #entry :is(.errors, .doubt p, [role=status])");
    return [...said].map((each) => each.textContent.trim()).join(" ");
  }

  // The hands go in order, since each is scored from the one before.
  async function sendInTurn() {
    for (let hand; (hand = outbox.of(pad)[0]) && hand.ticket !== handForm.opened; ) {
      const reply = await site.send(hand);
      const isChanged = outbox.find(hand.ticket)?.fields !== hand.fields;
      if (reply?.status === 200 && reply.url.searchParams.get("added") === hand.ticket) {
        if (!isChanged) outbox.drop(hand);
        catchUp(reply.page);
      } else if (!reply || !reasonIn(reply)) {
        timer = setTimeout(sendAll, RETRY);
        return;
      } else if (!isChanged) {
        held = { ticket: hand.ticket, reason: reasonIn(reply), reply };
        showScore(reply.page);
        return;
      }
    }
  }

  function sendAll() {
    clearTimeout(timer);
    showList();
    sending ??= sendInTurn().finally(() => {
      sending = null;
      showList();
    });
    return sending;
  }

  function enteredHand(button) {
    const { ticket, number } = handForm.element.elements;
    const last = handForm.opened ? null : outbox.of(pad).at(-1);
    return {
      pad,
      players: list.dataset.players,
      ticket: ticket.value,
      number: last ? last.number + 1 : Number(number.value),
      fields: `${handForm.answers}&${button}=`,
      told: handForm.told,
    };
  }

  async function add(hand) {
    const earlier = outbox.find(hand.ticket);
    if (earlier) outbox.shiftAfter(earlier, hand.number - earlier.number);
    outbox.put(hand);
    handForm.draft = null;
    handForm.opened = null;
    if (earlier) held = null;
    history.replaceState(null, "", pad);
    const moment = new Promise((resolve) => setTimeout(resolve, site.isSilent ? 0 : MOMENT));
    await Promise.race([sendAll(), moment]);
    if (held?.ticket !== hand.ticket || !formIn(held.reply.page)) return beginNextHand();
    if (earlier) handForm.opened = hand.ticket;
    else outbox.drop(hand); // refused at once, it is still only a draft
    showAnswer(held.reply);
  }

  // A count, or a hand with gaps, saves nothing and so has no reason to wait.
  async function consult(hand, unanswered) {
    const isBehind = unanswered && outbox.of(pad).length > 0;
    const reply = isBehind ? null : await site.send(hand);
    if (reply && formIn(reply.page) && reasonIn(reply)) {
      showScore(reply.page);
      showAnswer(reply);
    } else if (reply && reasonIn(reply)) {
      handForm.warn(reasonIn(reply));
    } else if (unanswered) {
      handForm.warn(`The hand is not added yet. It still needs: ${unanswered.join(", ")}.`);
    } else {
      handForm.warn("Counting needs a signal. Count Game at the table, and mark who took it.");
    }
  }

  document.addEventListener("submit", async (event) => {
    if (event.target !== handForm.element) return;
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    event.target.setAttribute("aria-busy", "true");
    const { unanswered } = handForm;
    if (event.submitter?.name === "count") await consult(enteredHand("count"));
    else if (unanswered.length) await consult(enteredHand("save"), unanswered);
    else await add(enteredHand("save"));
    event.target.removeAttribute("aria-busy");
    isBusy = false;
    showList();
    focusOnForm();
  });

  // The second half of a double click would send the next hand's empty form.
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("#entry button")) event.preventDefault();
  });

  // ---------- The list's buttons ----------

  function onHand(name, act) {
    onClick(`#waiting [data-${name}]`, (button) => {
      const hand = outbox.find(button.closest("li").dataset.ticket);
      if (hand && !isBusy) act(hand);
      sendAll();
    });
  }

  onHand("confirm", (hand) => {
    const fields = new URLSearchParams(hand.fields);
    fields.set("sure", held.reply.page.querySelector("[name=sure]").value);
    outbox.put({ ...hand, fields: fields.toString() });
    held = null;
  });

  onHand("open", (hand) => {
    handForm.opened = hand.ticket;
    if (held?.ticket === hand.ticket && formIn(held.reply.page)) {
      takeFrom(held.reply.page, "entry");
      if (handForm.draft !== null) handForm.fill(handForm.draft);
    } else {
      handForm.begin(hand);
    }
    showList();
    list.open = false; // it would push the form off a phone's screen
    focusOnForm();
  });

  onHand("discard", (hand) => {
    if (!confirm(`Discard hand ${hand.number}? ${hand.told}`)) return;
    outbox.drop(hand);
    // If the pad has that hand from elsewhere, those behind it have the right numbers already.
    if (!(hand.number < padNumber())) outbox.shiftAfter(hand, -1);
    if (handForm.opened === hand.ticket) beginNextHand();
    else if (handForm.element && !handForm.opened) {
      handForm.element.elements.number.value = padNumber();
    }
  });

  addEventListener("pageshow", sendAll);
  addEventListener("online", sendAll);
  document.addEventListener("visibilitychange", () => document.hidden || sendAll());

  // Another tab has added a hand, or sent one.
  addEventListener("storage", async ({ key, newValue }) => {
    if (!key?.startsWith(outbox.PREFIX)) return;
    showList();
    const reply = newValue === null && part("standing") && (await site.ask(pad));
    if (reply?.status === 200) catchUp(reply.page);
  });
}
