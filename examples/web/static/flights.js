// Cards that fly across the table, so that the eye can follow the other players.

import { $, el } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

function centre(place) {
  const element = place === "seat-0" ? $("#hand") : $(`[data-place="${place}"]`);
  // A meld that has just become a book may have no spot on show.
  const shown = element.offsetParent ? element : element.closest(".team");
  const { left, top, width, height } = shown.getBoundingClientRect();
  return `${left + width / 2}px ${top + height / 2}px`;
}

export function fly(flights, duration) {
  if (calm.matches || !duration) return;
  flights.forEach(({ card, from, to }, index) => {
    const ghost = el("div", { class: "ghost flying" }, el("span", { class: "card", "data-card": card }));
    const path = { translate: [centre(from), centre(to)], opacity: [1, 1, 1, 0.4] };
    const delay = (index * duration) / (2 * flights.length);
    document.body.append(ghost);
    ghost.animate(path, { duration, delay, easing: "ease-in-out" }).onfinish = () => ghost.remove();
  });
}
