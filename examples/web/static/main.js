// Shows each table that the server sends. The page holds no rules: the server says what is
// legal, and why not.

import { showRaised, watchAim } from "./aim.js";
import { listen } from "./api.js";
import { setClock } from "./clock.js";
import { renderDialogs, watchDialogs } from "./dialogs.js";
import { $, $$ } from "./dom.js";
import { fly } from "./flights.js";
import { watchGestures } from "./gestures.js";
import { focusHand, raise, renderHand } from "./hand.js";
import { watchHouseRules } from "./house-rules.js";
import { watchNewGame } from "./new-game.js";
import { renderPlayers, watchPlayers } from "./players.js";
import { renderTable, reveal } from "./render.js";
import { renderScores } from "./scores.js";
import { clearProblems, setTable, table } from "./session.js";
import { watchTexts } from "./texts.js";

let situation = null;

function show(reply) {
  const [before, focused] = [table, document.activeElement];
  setTable(reply.table);
  if (!document.body.dataset.stamp) document.body.ariaBusy = false;
  showBanner("#no-seat", "");
  showBanner("#notice", reply.notice);
  if (showBanner("#trouble", reply.trouble)) clearProblems();
  renderTable(table);
  renderHand(table.hand);
  renderScores(table);
  renderPlayers(table, reply.homeName);
  renderDialogs(table);
  setClock(table);
  if (table.stamp !== before?.stamp) {
    fly(table);
    if (table.yourTurn) raise([]); // cards raised while waiting were not aimed at this table
  }
  // A refusal or a hint stands only until something that it may depend on changes.
  const now = JSON.stringify([table.stamp, table.prompt, table.paused]);
  if (now !== situation) showRaised();
  situation = now;
  const isNewDeal = table.game !== before?.game || table.round !== before.round;
  if (isNewDeal || (table.yourTurn && !before.yourTurn)) reveal($("#stock"));
  const lostFocus = focused !== document.body && (!focused.offsetParent || focused.disabled);
  if (lostFocus && !$("dialog[open]")) focusHand();
}

function showNoSeat(message) {
  for (const dialog of $$("dialog[open]")) dialog.close();
  showBanner("#no-seat", message);
  document.body.ariaBusy = false;
}

/** Whether its text changed. A banner that was dismissed stays away until then. */
function showBanner(selector, text) {
  const words = $(`${selector} span`);
  if (words.textContent === text) return false;
  words.textContent = text;
  $(selector).hidden = !text;
  return true;
}

$("#dismiss-notice").onclick = () => ($("#notice").hidden = true);
watchGestures();
watchAim();
watchDialogs();
watchNewGame();
watchHouseRules();
watchPlayers();
watchTexts();
listen({ onTable: show, onNoSeat: showNoSeat });
