// Which place a pointer is on. Whatever looks like part of a spot is that spot.

import { $$ } from "./dom.js";

const RING = 4; // pixels of gold around a lit place, as table.css draws it
const GLOW = 12; // and beyond the ring
const SOLID = ".spot, .heap";

/** The spot, heap or team's area that is aimed at from a point over `element`, if there is one. */
export function placeAt(element, x, y) {
  if (!element?.closest("main")) return null;
  return element.closest("button") ? element.closest(SOLID) : (litNear(x, y) ?? element.closest(".team"));
}

function litNear(x, y) {
  const gaps = $$(SOLID).map((place) => ({ place, gap: gapTo(place, x, y) }));
  const { place, gap } = gaps.reduce((nearest, each) => (each.gap < nearest.gap ? each : nearest));
  return place.matches(".lit") && gap <= GLOW ? place : null;
}

function gapTo(place, x, y) {
  const { left, right, top, bottom } = place.getBoundingClientRect();
  const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return place.matches(".lit") ? gap - RING : gap;
}
