// The time played. The server keeps it, and the page counts on between its messages.

import { isOnline } from "./api.js";
import { $ } from "./dom.js";

let seconds = 0;
let running = false;
let countedAt = 0;

export function setClock(table) {
  seconds = table.seconds;
  running = !table.paused && table.phase !== "game-over";
  countedAt = performance.now();
  draw();
}

function count() {
  running &&= isOnline() && !document.hidden; // until the server says what was played meanwhile
  if (!running) return;
  seconds += (performance.now() - countedAt) / 1000;
  countedAt = performance.now();
  draw();
}

function draw() {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  $("#clock").textContent = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(rest)}`;
}

setInterval(count, 500);
document.addEventListener("visibilitychange", count);
