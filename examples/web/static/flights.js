// Cards that fly across the table, so that the eye can follow the other players.

import { $, el, face } from "./dom.js";

const MILLISECONDS = { slow: 1000, normal: 500, fast: 200, instant: 0 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function centre(place, you) {
  const element = place === `seat-${you}` ? $("#hand") : $(`[data-place="${place}"]`);
  // A meld that has just become a book may have no spot on show.
  const shown = element.offsetParent ? element : element.closest(".team");
  const { left, top, width, height } = shown.getBoundingClientRect();
  return `${left + width / 2}px ${top + height / 2}px`;
}

export function fly({ flights, you, settings }) {
  const duration = MILLISECONDS[settings.speed];
  if (calm.matches || !duration) return;
  flights.forEach(({ card, from, to }, index) => {
    const ghost = el("div", { class: "ghost flying" }, face(card));
    const path = { translate: [centre(from, you), centre(to, you)], opacity: [1, 1, 1, 0.4] };
    const delay = (index * duration) / (2 * flights.length);
    document.body.append(ghost);
    ghost.animate(path, { duration, delay, easing: "ease-in-out" }).onfinish = () => ghost.remove();
  });
}
