// Draws each team's side of the table: its goals, melds and books.

import { $, counted, el, face, fill, points, rankSign } from "./dom.js";

const names = (cards) => cards.map((card) => card.name).join(", ");

/** A team's place after ours, which gives it its colour. */
export const sideOf = ({ teams, yourTeam }, team) => (team - yourTeam + teams.length) % teams.length;

export function renderTeams(table) {
  const { teams, yourTeam } = table;
  const [ours, ...others] = teams.map((_, side) => [(yourTeam + side) % teams.length, side]);
  fill($("#ours"), [ours], (each) => each.map(area));
  fill($("#others"), others, (each) => each.map(area));
  $("#others").classList.toggle("several", others.length > 1);
  teams.forEach((team, number) => {
    const part = (selector) => $(`#team-${number} ${selector}`);
    part("h2").textContent = team.name;
    fill(part(".goals"), [team, others.length > 1], goals);
    fill(part(".melds"), team.melds, (melds) => melds.map(meld));
    fill(part(".books"), team.books, (books) => books.map(book));
  });
}

function area([number, side]) {
  const title = side ? `title-${number}` : "us-title";
  const place = `team-${number}`;
  return el(
    "section",
    { id: place, class: side ? "team them" : "team us", "data-side": side, "data-place": place, "aria-labelledby": title },
    el("div", { class: "team-head" }, el("h2", { id: title }), el("ul", { class: "goals" })),
    el("div", { class: "melds" }),
    el("div", { class: "books" }),
  );
}

function goals([team, withTotal]) {
  const chip = (kind, ...content) => el("li", { class: kind }, content);
  return [
    withTotal ? chip("team-total", `${points(team.total)} points`) : null,
    team.minimum ? chip("minimum", `${points(team.minimum)} to open`) : null,
    team.goals.map(({ kind, name, held, needed }) =>
      chip(`goal ${kind} ${held >= needed ? "met" : ""}`, `${held}/${needed} ${name}`),
    ),
    team.redThrees ? chip("threes", counted(team.redThrees, "red three")) : null,
    team.mayGoOut ? chip("minimum", "May go out") : null,
    team.onTable === null ? null : chip("on-table", `${points(team.onTable)} on the table`),
  ];
}

function spot({ place, cards, staged }, kind, label, ...content) {
  const attributes = {
    class: `spot ${kind} ${cards.length + staged.length ? "" : "empty"}`,
    "aria-label": staged.length ? `${label}. Waiting: ${names(staged)}` : label,
    "data-place": place,
    tabindex: kind === "meld" ? -1 : null,
  };
  return el("button", attributes, ...content);
}

function meld(data) {
  const { rank, name, cards, staged } = data;
  const size = cards.length + staged.length;
  const wilds = [...cards, ...staged].filter((card) => card.isWild).length;
  const cascade = el(
    "span",
    { class: "cascade" },
    cards.map((card) => face(card.id)),
    staged.map((card) => face(card.id, "staged")),
    size ? el("span", { class: "count" }, `${size}`) : rankSign(rank),
    wilds ? el("span", { class: "count wilds", title: counted(wilds, "wild") }, `★${wilds}`) : null,
  );
  cascade.style.setProperty("--size", Math.max(size, 1));
  return spot(data, "meld", `Meld of ${name}: ${names(cards) || "empty"}`, cascade);
}

function book(data) {
  const { rank, name, kind, cards, staged } = data;
  const size = cards.length + (staged.length ? `+${staged.length}` : "");
  const element = spot(
    data,
    `book ${kind} ${staged.length ? "staged" : ""}`,
    `Book of ${name}, ${kind}: ${names(cards)}`,
    el("b", {}, rankSign(rank)),
    el("small", {}, kind),
    el("span", { class: "count" }, size),
  );
  element.title = names(cards);
  return element;
}
