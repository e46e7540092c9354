// The review of a finished round: the chances as a chart, and this person's costliest moves.

import { open } from "./dialogs.js";
import { $, el, points, withCards } from "./dom.js";
import { send } from "./session.js";

const PATIENCE = 120_000; // it waits behind the other people's reviews
let wanted = null;

export async function showReview(round) {
  const asked = (wanted = { round });
  $("#review-title").textContent = `Review of round ${round}`;
  $("#review-text").replaceChildren(el("p", {}, "The expert is going over the round…"));
  open($("#review"));
  const reply = await send("review", asked, PATIENCE);
  if (asked !== wanted) return;
  $("#review-text").replaceChildren(...(reply ? review(reply) : [el("p", {}, "There is no review to show.")]));
}

/** A click enlarges it, for a narrow screen. */
function picture(svg, alt) {
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });
  image.onclick = () => image.classList.toggle("enlarged");
  return el("div", { class: "picture" }, image);
}

function review({ chances, chart, finding, mistakes }) {
  const move = (caption, words) => el("p", {}, el("b", {}, caption), " ", withCards(words, []));
  const mistake = ({ cost, played, better, picture: table }) =>
    el(
      "section",
      { class: "mistake" },
      el("h3", {}, `This cost about ${points(cost)} points`),
      move("Your move:", played),
      move("Better:", better),
      picture(table, "The table as you saw it before the move"),
    );
  return [
    el("p", {}, `${chances} ${finding}`),
    picture(chart, "Each team’s chance of winning, move by move"),
    ...mistakes.map(mistake),
    el("p", { class: "help" }, "These are a computer’s estimates. It judges only by what you could see, so luck is never a mistake."),
  ];
}
