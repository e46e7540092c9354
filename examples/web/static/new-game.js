// The New game dialog: the seats and the teams.

import { open } from "./dialogs.js";
import { $, $$, el } from "./dom.js";
import { checkRules, chosenRules, forgetDraft, offerRules, showProblem } from "./house-rules.js";
import { move, send, table } from "./session.js";

const PLAYERS = {
  me: "Me",
  person: "Another person",
  easy: "Easy computer",
  normal: "Normal computer",
  hard: "Hard computer",
  expert: "Expert computer",
};

let offer = null;
let sitters = []; // one for every seat that there could be, so that fewer seats forget nobody
let teamSize = null; // the last one chosen, which holds for every number of seats that allows it

const option = (value, label) => el("option", { value }, label);
const seatCount = () => Number($("#seat-count").value);
const teamCount = () => Number($("#team-count").value);
const seatings = () => offer.seatings.filter(({ teamOf }) => teamOf.length === seatCount());
const seated = () => sitters.slice(0, seatCount());

async function offerNewGame() {
  offer = await send("rules");
  if (!offer) return;
  sitters = table.seats.map(({ name, player }, seat) => ({ name, player: seat === table.you ? "me" : player }));
  const spare = offer.names.filter((name) => name !== "You" && !sitters.some((each) => each.name === name));
  sitters.push(...spare.map((name) => ({ name, player: "hard" })));
  const counts = new Set(offer.seatings.map(({ teamOf }) => teamOf.length));
  $("#seat-count").replaceChildren(...[...counts].map((count) => option(count, count)));
  $("#seat-count").value = table.seats.length;
  teamSize = table.seats.length / table.teams.length;
  offerRules(offer, () => ({ players: seatCount(), teams: teamCount() }));
  renderTeamChoices();
  open($("#new-game"));
}

function renderTeamChoices() {
  const label = (teams) => (teams === seatCount() ? "Each alone" : `${teams} teams of ${seatCount() / teams}`);
  const chosen = seatings().find(({ teams }) => teams * teamSize === seatCount()) ?? seatings()[0];
  $("#team-count").replaceChildren(...seatings().map(({ teams }) => option(teams, label(teams))));
  $("#team-count").value = chosen.teams;
  if (!seated().some(({ player }) => player === "me")) sitAt(0);
  renderSitters();
}

function sitAt(seat) {
  const mine = sitters.findIndex(({ player }) => player === "me");
  [sitters[seat], sitters[mine]] = [sitters[mine], sitters[seat]];
}

function renderSitters() {
  const { teams, teamOf } = seatings().find((each) => each.teams === teamCount());
  const shared = seated().some(({ player }) => player === "person");
  const rows = seated().map((sitter, seat) => {
    if (shared && sitter.name === "You") sitter.name = ""; // the others need something to call them
    return sitterRow(sitter, seat, teams < seatCount() ? `Team ${teamOf[seat] + 1}` : `Seat ${seat + 1}`);
  });
  $("#sitters").replaceChildren(...rows);
  checkRules(); // they may not suit this many players
}

function sitterRow(sitter, seat, caption) {
  const isMe = sitter.player === "me";
  const name = el("input", {
    value: sitter.name,
    required: "",
    maxlength: 20,
    placeholder: isMe ? "Your name" : "Name",
    "aria-label": `Name in seat ${seat + 1}`,
  });
  name.oninput = () => (sitter.name = name.value);
  const choices = Object.entries(isMe ? { me: PLAYERS.me } : PLAYERS).map((each) => option(...each));
  const player = el("select", { "aria-label": `Player in seat ${seat + 1}` }, choices);
  player.value = sitter.player;
  player.onchange = () => {
    if (player.value === "me") sitAt(seat);
    else sitter.player = player.value;
    renderSitters();
    $$("#sitters select")[seat].focus();
  };
  return el("li", {}, el("small", {}, caption), name, player);
}

async function submit(event) {
  event.preventDefault();
  const verdict = await checkRules();
  if (!verdict || verdict.problems.length) showProblem();
  else if (table.phase === "game-over") start();
  else open($("#leave-game"));
}

async function start() {
  const reply = await move("new-game", {
    rules: chosenRules(),
    seats: seated().map(({ name, player }) => ({ name, player: player === "me" ? "person" : player })),
    teams: teamCount(),
    you: seated().findIndex(({ player }) => player === "me"),
  });
  if (!reply) return;
  forgetDraft();
  $("#new-game").close();
  if (reply.table.isShared) open($("#players"));
}

export function watchNewGame() {
  $("#show-new-game").onclick = $("#play-again").onclick = offerNewGame;
  $("#seat-count").onchange = renderTeamChoices;
  $("#team-count").onchange = ({ target }) => {
    teamSize = seatCount() / target.value;
    renderSitters();
  };
  $("#new-game-form").onsubmit = submit;
  $("#leave-and-start").onclick = start;
}
