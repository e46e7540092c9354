// The person's hand: which cards are raised, by pointer, by keyboard or by dragging.

import { $, el, fill } from "./dom.js";

const DRAG_DISTANCE = 8;
const hand = $("#hand");
const buttons = () => [...hand.children];
const isRaised = (button) => button.ariaPressed === "true";
let tabStop = 0;

export const raisedCards = () => buttons().filter(isRaised).map((button) => button.dataset.card);

/** Raise these cards, and lower all others. */
export function raise(cards) {
  const wanted = [...cards];
  for (const button of buttons()) {
    const index = wanted.indexOf(button.dataset.card);
    button.ariaPressed = index >= 0;
    if (index >= 0) wanted.splice(index, 1);
  }
}

export function renderHand(cards) {
  const hadFocus = hand.contains(document.activeElement);
  if (!fill(hand, cards, () => cards.map(cardButton))) return;
  hand.style.setProperty("--size", Math.max(cards.length, 2));
  moveTabStop(tabStop);
  if (hadFocus) focusHand();
}

export function focusHand() {
  buttons()[tabStop]?.focus({ preventScroll: true });
}

function cardButton({ id, name, isNew }) {
  return el("button", {
    class: isNew ? "card new" : "card",
    "data-card": id,
    "aria-label": name,
    "aria-description": isNew ? "new" : null,
    "aria-pressed": "false",
  });
}

function moveTabStop(index) {
  tabStop = Math.max(0, Math.min(index, hand.children.length - 1));
  buttons().forEach((button, place) => (button.tabIndex = place === tabStop ? 0 : -1));
}

/** `onRaise()` follows each change of the raised cards; `onDrop(element)` ends a drag. */
export function watchHand({ onRaise, onDrop }) {
  let dragged = false;

  hand.addEventListener("click", ({ target, detail }) => {
    const endsDrag = dragged && detail > 0; // a key's click has no detail
    if (!target.matches(".card") || endsDrag) return;
    target.ariaPressed = !isRaised(target);
    moveTabStop(buttons().indexOf(target));
    onRaise();
  });

  hand.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: tabStop - 1, ArrowRight: tabStop + 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    moveTabStop(to);
    focusHand();
  });

  hand.addEventListener("pointerdown", (start) => {
    if (!start.target.matches(".card") || start.button !== 0 || !start.isPrimary) return;
    const gesture = new AbortController();
    const on = (type, handler) =>
      addEventListener(type, (event) => event.isPrimary && handler(event), { signal: gesture.signal });
    let ghost = null;
    dragged = false;

    on("pointermove", ({ clientX, clientY }) => {
      if (!ghost) {
        if (Math.hypot(clientX - start.clientX, clientY - start.clientY) < DRAG_DISTANCE) return;
        ghost = pickUp(start.target);
        dragged = true;
        onRaise();
      }
      ghost.style.translate = `${clientX}px ${clientY}px`;
    });
    const end = () => {
      gesture.abort();
      ghost?.remove();
      hand.classList.remove("dragging");
    };
    on("pointercancel", end);
    on("pointerup", ({ clientX, clientY }) => {
      end();
      if (ghost) onDrop(document.elementFromPoint(clientX, clientY));
    });
  });
}

/** A drag carries the raised cards along with the one that was picked up. */
function pickUp(button) {
  button.ariaPressed = true;
  hand.classList.add("dragging");
  const cards = raisedCards().map((id) => el("span", { class: "card", "data-card": id }));
  return document.body.appendChild(el("div", { class: "ghost" }, cards));
}
