// The score sheet, and the cards that everybody was caught with.

import { open } from "./dialogs.js";
import { $, el, fill, points, spread } from "./dom.js";
import { showReview } from "./review.js";

let shownGame = null;
let shownEnd = null;

export function renderScores(table) {
  const { game, round, phase, results, teams, held } = table;
  const end = phase.endsWith("-over") ? `${game} ${round} ${phase}` : null;
  if (shownGame !== game) for (const id of ["review", "scores"]) $(`#${id}`).close();
  shownGame = game;
  $("#review-news").textContent = awaited(table);
  $("#verdict").textContent = [end && table.prompt, awaited(table)].filter(Boolean).join(" ");
  $("#play-again").hidden = phase !== "game-over" || !table.isCreator;
  $("#copy-position").hidden = Boolean(end);
  $("#download-game").hidden = phase !== "game-over";
  fill($("#score-sheet"), [results, teams.map(({ name, total }) => ({ name, total }))], scoreSheet);
  // If somebody else deals, the cards stay for whoever is still reading them.
  if (end || !$("#scores").open) fill($("#held"), [held, round], heldCards);
  if (end && end !== shownEnd) open($("#scores"));
  shownEnd = end;
}

/** The sheet opens by itself and covers a phone's screen, while the others carry on. */
function awaited({ stopping, yourTurn, isShared }) {
  if (stopping?.asksYou) return `${stopping.text} Close this to answer.`;
  return yourTurn && isShared ? "It is your turn." : "";
}

function scoreSheet([results, teams]) {
  if (!results.length) return [el("p", {}, "No round has been scored.")];
  const row = (kind, label, figures) =>
    el("tr", { class: kind }, el("th", { scope: "row" }, label), figures.map((n) => el("td", {}, points(n))));
  const heading = (...words) => el("tr", { class: "round" }, el("th", { colspan: teams.length + 1, scope: "rowgroup" }, words));
  const rounds = results.map(({ round, mayReview, ending, lines, totals }) =>
    el(
      "tbody",
      {},
      heading(el("span", {}, `Round ${round}: ${ending}`), mayReview ? reviewButton(round) : null),
      lines.map((line) => row(null, line.label, line.points)),
      row("sum", "Round total", totals),
    ),
  );
  const columns = el("tr", {}, el("td", {}), teams.map(({ name }) => el("th", { scope: "col" }, name)));
  const head = el("thead", {}, columns, row("game", "Game total", teams.map(({ total }) => total)));
  return [el("table", {}, head, rounds.reverse())];
}

function reviewButton(round) {
  const button = el("button", { "aria-label": `Review round ${round}` }, "Review");
  button.onclick = () => showReview(round);
  return button;
}

function heldCards([held, round]) {
  if (!held.length) return [];
  const packets = (seat) => ["hand", "knee", "foot"].filter((packet) => seat[packet].length);
  const caught = (seat) =>
    el(
      "li",
      {},
      el("b", {}, seat.name),
      packets(seat).length ? null : el("span", {}, "No cards"),
      packets(seat).map((packet) => el("div", { class: "packet" }, el("small", {}, packet), spread(seat[packet]))),
    );
  return [el("h3", {}, `Cards still held in round ${round}`), el("ul", {}, held.map(caught))];
}
