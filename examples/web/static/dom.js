// Small helpers for building the page. Text always goes in as text.

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child !== null));
  return element;
}

const drawnFrom = new WeakMap();

/** Rebuild an element only when its data has changed, so that clicks and focus survive. */
export function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...build(data).flat().filter((child) => child !== null));
  return true;
}

/** navigator.clipboard is missing from a page served over plain HTTP to another device. */
export function copy(field, button) {
  field.select();
  if (document.execCommand("copy")) button.textContent = "Copied";
}

export const points = (number) => number.toLocaleString("en").replace("-", "−");
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const rankSign = (rank) => (rank === "JK" ? "★" : rank);
export const face = (id, extra = "") => el("span", { class: `card ${extra}`, "data-card": id });

/** Cards laid out to be read. */
export const spread = (cards) =>
  el(
    "div",
    { class: "spread" },
    cards.map(({ id, name }) => el("span", { class: "card", "data-card": id, role: "img", "aria-label": name })),
  );

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const NOTATION = /\b((?:10|[2-9JQKA])[CDHS]|JK)\b/g;

export function pip(card) {
  if (card === "JK") return el("span", { class: "pip joker" }, "Joker");
  const suit = card.at(-1);
  return el("span", { class: "DH".includes(suit) ? "pip red" : "pip" }, `${card.slice(0, -1)}${SUITS[suit]}\ufe0e`);
}

/** A sentence with its card notation shown as little cards. A name, even "JK", stays text. */
export function withCards(sentence, names) {
  const inNames = new Set(names.filter((name) => sentence.includes(name)).flatMap((name) => name.match(NOTATION)));
  return sentence.split(NOTATION).map((part, index) => (index % 2 && !inNames.has(part) ? pip(part) : part));
}
