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

export const points = (number) => number.toLocaleString("en").replace("-", "−");
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** A sentence from the library, with its card notation shown as little cards. */
export function withCards(sentence) {
  return sentence.split(/\b((?:10|[2-9JQKA])[CDHS]|JK)\b/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part === "JK") return el("span", { class: "pip joker" }, "Joker");
    const suit = part.at(-1);
    const text = `${part.slice(0, -1)}${SUITS[suit]}\ufe0e`;
    return el("span", { class: "DH".includes(suit) ? "pip red" : "pip" }, text);
  });
}
