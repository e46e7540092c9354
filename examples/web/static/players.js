// Who is at the table: their links, computers standing in for them, and stopping early.

import { withKey } from "./api.js";
import { $, copy, el, fill } from "./dom.js";
import { move, table } from "./session.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"];
const ABOUT_LINKS = "Send each person their own link. Whoever has a link plays that seat.";
const ONLY_HERE = "These links work only on this computer. For other devices, start the server with --host 0.0.0.0.";

/** `homeName` is what other devices can call the server, if they can reach it. */
export function renderPlayers({ seats, you, isCreator, isShared, stopping, phase, unlearned }, homeName) {
  const site = new URL(location.pathname, location);
  if (LOOPBACK.includes(site.hostname) && homeName) site.hostname = homeName;
  const advice = LOOPBACK.includes(site.hostname) ? `${ABOUT_LINKS} ${ONLY_HERE}` : ABOUT_LINKS;
  $("#about-links").textContent = isShared && isCreator ? advice : "";
  const rows = seats.map(({ name, player, standIn, away, key }, number) => ({
    number,
    name: number === you && name !== "You" ? `${name} (you)` : name,
    status: player !== "person" ? levelOf(player, unlearned) : statusOf(standIn, away),
    standIn,
    mayStandIn: player === "person" && phase !== "game-over" && (number === you || isCreator || away),
    link: key && withKey(site.href, key),
  }));
  fill($("#player-list"), rows, () => rows.map(row));
  $("#come-back").hidden = !seats[you].standIn || phase === "game-over";
  $("#show-new-game").hidden = !isCreator;
  $("#stop-early").hidden = phase === "game-over";
  $("#stopping").hidden = !stopping;
  $("#stopping span").textContent = stopping?.text ?? "";
  $("#agree-to-stop").hidden = !stopping?.asksYou;
  $("#stop-without").hidden = !stopping?.mayStopWithout;
}

const levelOf = (player, unlearned) =>
  `computer, ${player}${player === "expert" && unlearned ? ": it has not learned these rules, so it plays as hard" : ""}`;
const statusOf = (standIn, away) => [away ? "away" : "here", ...(standIn ? ["a computer is playing"] : [])].join(", ");

function row({ number, name, status, standIn, mayStandIn, link }) {
  const swap = el("button", {}, standIn ? "Hand the seat back" : "Let a computer play");
  swap.onclick = () => move("stand-in", { seat: number, playing: !standIn });
  return el(
    "li",
    { "data-seat": number },
    el("span", { class: "who" }, el("b", {}, name), el("small", {}, status)),
    mayStandIn ? swap : null,
    link ? copyable(link, name) : null,
  );
}

function copyable(link, name) {
  const field = el("input", { readonly: "", value: link, "aria-label": `Link for ${name}` });
  const button = el("button", {}, "Copy link");
  button.onclick = () => copy(field, button);
  return el("span", { class: "link" }, field, button);
}

export function watchPlayers() {
  $("#come-back").onclick = () => move("stand-in", { seat: table.you, playing: false });
  $("#agree-to-stop").onclick = () => move("stop", { agree: true });
  $("#stop-without").onclick = () => move("stop-without");
  $("#play-on").onclick = () => move("stop", { agree: false });
  $("#call-stop").onclick = async () => (await move("stop", { agree: true })) && $("#players").close();
  $("#players").onclose = () => ($("#stop-early").open = false);
}
