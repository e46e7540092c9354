// One gesture makes one move, on the table that the player saw as it began.

const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };
const REPEATABLE = ["#hand", "#undo", "#topics", "label, input, select, summary"]; // quick clicks within one are all meant

let seen = null;
let press = null;
let lastClick = null;

export const stampSeen = () => seen;
const noteTable = () => (seen = document.body.dataset.stamp);

/** A browser counts a mouse's clicks, but not always a finger's. */
function repeats(click) {
  if (click.detail > 1) return true;
  if (press?.pointerType !== "touch" || !lastClick) return false;
  const distance = Math.hypot(click.clientX - lastClick.clientX, click.clientY - lastClick.clientY);
  return click.timeStamp - lastClick.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

function onClick(click) {
  const { clientX, clientY, timeStamp } = click;
  const within = REPEATABLE.find((selector) => click.target.closest(selector));
  if (repeats(click) && !(within && within === lastClick?.within)) {
    click.preventDefault();
    click.stopPropagation();
  }
  if (!press) noteTable(); // a key's click, or a screen reader's
  lastClick = { clientX, clientY, timeStamp, within };
  press = null;
}

function onPress(event) {
  press = event;
  noteTable();
}

function onKey(event) {
  press = null;
  noteTable();
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

export function watchGestures() {
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
