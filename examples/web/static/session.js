// The table that this page shows, and how a wish reaches the server.

import { request } from "./api.js";
import { $$, el } from "./dom.js";
import { stampSeen } from "./gestures.js";
import { renderPrompt } from "./render.js";

export let table = null;
export const setTable = (newer) => (table = newer);

/** Resolves to the reply if the server did it. Otherwise the page says why not. */
export async function send(route, body, patience) {
  clearProblems();
  const reply = await request(route, body, patience);
  if (!reply?.message) return reply;
  const [dialog] = $$("dialog[open]").sort((one, other) => other.dataset.opened - one.dataset.opened);
  if (dialog) dialog.lastElementChild.before(el("p", { class: "problem", role: "alert" }, reply.message));
  else if (reply.message !== reply.trouble) refuse(reply.message); // trouble has its own banner
  return null;
}

/** Send a move, unless one is on its way: a click is never kept for later. */
export async function move(route, body = {}) {
  if (!table || document.body.ariaBusy === "true") return null;
  document.body.ariaBusy = true;
  try {
    return await send(route, { stamp: stampSeen(), ...body });
  } finally {
    document.body.ariaBusy = false;
  }
}

let undoing = Promise.resolve();
const undoneTo = new Map(); // the stamp that each of this page's undos left, by the one that it found

/** Only Undo waits its turn: a quick second click is meant for the table that the first leaves. */
export function undo() {
  let stamp = stampSeen();
  undoing = undoing.then(async () => {
    while (undoneTo.has(stamp)) stamp = undoneTo.get(stamp);
    const reply = table.canUndo && (await move("undo", { stamp }));
    if (reply) undoneTo.set(stamp, reply.table.stamp);
  });
}

export const refuse = (message) => renderPrompt(table, message, "refusal");

export function clearProblems(within = document) {
  for (const problem of within.querySelectorAll(".problem")) problem.remove();
}
