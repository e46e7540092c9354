// What people take away from the table: the rules on paper or as text, a position, and a whole game.

import { open } from "./dialogs.js";
import { $, copy, el } from "./dom.js";
import { send } from "./session.js";

/** Show `text` to be copied, or with `use`, a box to paste into. `use` resolves to whether it worked. */
export function showText({ title, about, text = "", use = null }) {
  const box = $("#text-box");
  $("#text-title").textContent = title;
  $("#text-about").textContent = about;
  Object.assign(box, { value: text, readOnly: !use });
  Object.assign($("#copy-text"), { hidden: Boolean(use), textContent: "Copy" });
  $("#use-text").hidden = !use;
  $("#use-text").onclick = async () => (await use(box.value)) && $("#text").close();
  open($("#text"));
  if (!use) copy(box, $("#copy-text"));
}

// The server writes the rules' HTML from the library's Markdown, with raw HTML turned off.
export function showSheet(caption, { title, html, text }) {
  $("#rules-title").textContent = `${caption}: ${title}`;
  $("#rules-text").innerHTML = html;
  const about = "Send this to another family, who paste it under New game. It is also a rule file.";
  $("#copy-rules").onclick = () => showText({ title: "These rules as text", about, text });
  open($("#rules"));
}

async function showRulesInPlay() {
  const reply = await send("rules");
  if (reply) showSheet("Rules in play", reply.sheet);
}

async function copyPosition() {
  const reply = await send("position");
  const about = "It has your hand and what everybody can see, so keep it from the other players.";
  if (reply) showText({ title: "This position", about, text: reply.text });
}

async function downloadGame() {
  const reply = await send("transcript");
  if (!reply) return;
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(reply.text)}`;
  el("a", { href, download: "hand-and-foot-game.toml" }).click();
}

export function watchTexts() {
  $("#show-rules").onclick = showRulesInPlay;
  $("#print-rules").onclick = () => print();
  $("#copy-text").onclick = () => copy($("#text-box"), $("#copy-text"));
  $("#copy-position").onclick = copyPosition;
  $("#download-game").onclick = downloadGame;
}
