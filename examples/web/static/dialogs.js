// Scores, rules, settings, new game and pause.

import { request } from "./api.js";
import { $, el, fill, points } from "./dom.js";

let shownPhase = null;

export function renderDialogs(table) {
  const over = table.phase.endsWith("-over");
  $("#verdict").textContent = over ? table.prompt : "";
  $("#play-again").hidden = table.phase !== "game-over";
  fill($("#score-sheet"), [table.results, table.teams.map((team) => team.total)], scoreSheet);
  if (!$("#settings").open) {
    for (const [name, value] of Object.entries(table.settings)) $("#settings-form")[name].value = value;
  }
  if (over && table.phase !== shownPhase) $("#scores").showModal();
  shownPhase = table.phase;
  if (table.paused) $("#paused").showModal();
  else $("#paused").close("elsewhere");
}

function scoreSheet([results, totals]) {
  if (!results.length) return [el("p", {}, "Scores appear here when the first round ends.")];
  const row = (kind, label, figures) =>
    el("tr", { class: kind }, el("th", { scope: "row" }, label), figures.map((n) => el("td", {}, points(n))));
  const rounds = results.map(({ ending, lines, totals }, index) =>
    el(
      "tbody",
      {},
      el("tr", { class: "round" }, el("th", { colspan: 3, scope: "rowgroup" }, `Round ${index + 1}: ${ending}`)),
      lines.map((line) => row(null, line.label, line.points)),
      row("sum", "Round total", totals),
    ),
  );
  const columns = el("tr", {}, el("td", {}), ["Us", "Them"].map((team) => el("th", { scope: "col" }, team)));
  const head = el("thead", {}, columns, row("game", "Game total", totals));
  return [el("table", {}, head, rounds.reverse())];
}

// The server writes the rules' HTML from the library's Markdown, with raw HTML turned off.
async function showRules() {
  const reply = await request("rules");
  if (!reply) return;
  $("#rules-title").textContent = `Rules in play: ${reply.inPlay.title}`;
  $("#rules-text").innerHTML = reply.inPlay.html;
  $("#rules").showModal();
}

async function offerNewGame() {
  const reply = await request("rules");
  if (!reply) return;
  const options = reply.choices.map(({ title, html }) => {
    const input = el("input", { type: "radio", name: "rules", value: title });
    input.onchange = () => ($("#chosen-rules").innerHTML = html);
    return input;
  });
  const labels = options.map((input) => el("label", {}, input, ` ${input.value}`));
  $("#rule-choices").replaceChildren(el("legend", {}, "Rules"), ...labels);
  (options.find((input) => input.value === reply.inPlay.title) ?? options[0]).click();
  $("#new-game").showModal();
}

export function watchDialogs({ move, send }) {
  $("#show-scores").onclick = () => $("#scores").showModal();
  $("#show-rules").onclick = showRules;
  $("#show-settings").onclick = () => $("#settings").showModal();
  $("#show-new-game").onclick = $("#play-again").onclick = offerNewGame;
  $("#start-game").onclick = () => move("new-game", { rules: $("#rule-choices :checked").value });
  $("#settings-form").onchange = ({ currentTarget }) =>
    send("settings", Object.fromEntries(new FormData(currentTarget)));
  $("#pause").onclick = () => send("pause", { paused: true });
  $("#paused").onclose = ({ target }) => {
    if (target.returnValue !== "elsewhere") send("pause", { paused: false });
    target.returnValue = "";
  };
}
