// Talks to the server, one request at a time, so that replies arrive in order.

import { $ } from "./dom.js";

let queue = Promise.resolve();

/** Resolves to the reply, or to null if the server cannot be reached. */
export function request(route, makeBody) {
  queue = queue.then(() => fetchReply(route, makeBody?.()));
  return queue;
}

async function fetchReply(route, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  try {
    const response = await fetch(`api/${route}`, body ? { ...post, body: JSON.stringify(body) } : {});
    const reply = await response.json();
    $("#offline").hidden = true;
    return reply;
  } catch {
    $("#offline").hidden = false;
    return null;
  }
}
