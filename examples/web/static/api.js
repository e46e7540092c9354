// The line to the server: requests out, and replies and a WebSocket's news in.

import { $ } from "./dom.js";

const PATIENCE = 6000; // a request that is not played by then never will be
const LONGEST_SILENCE = 10_000; // the server sends something every 3 seconds
const RETRY = 1000;

let key = new URLSearchParams(location.search).get("key");
const otherWindows = new BroadcastChannel("key");
let listeners = null;
let stream = null;
let timer = null;
let clockOffset = null; // the server's clock less this page's, in seconds
let newest = -Infinity;

export const isOnline = () => $("#offline").hidden;
export const withKey = (path, secret) => (secret ? `${path}?key=${encodeURIComponent(secret)}` : path);

/** `onTable(reply)` gets each newer table, and `onNoSeat(message)` is told if the key opens none. */
export function listen(callbacks) {
  listeners = callbacks;
  document.addEventListener("visibilitychange", connect);
  otherWindows.onmessage = ({ data }) => key || useKey(data);
  connect();
}

/** Resolves to the reply, or to null if there is none. Nothing is kept to be sent later. */
export async function request(route, body, patience = PATIENCE) {
  if (!isOnline() || clockOffset === null) return null;
  const headers = {
    "Content-Type": "application/json",
    "Answer-By": clockOffset + (performance.now() + patience) / 1000,
  };
  const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  let reply;
  try {
    const signal = AbortSignal.timeout(patience + RETRY);
    reply = await (await fetch(withKey(`api/${route}`, key), { ...options, signal })).json();
  } catch {
    loseConnection();
    return null;
  }
  receive(reply);
  return reply;
}

/** A page that is out of sight hangs up, which tells the server that its player is away. */
function connect() {
  hangUp();
  if (document.hidden) return;
  stream = new WebSocket(new URL(withKey("api/events", key), location).href.replace("http", "ws"));
  stream.onopen = () => (newest = -Infinity); // a restarted server has another clock
  stream.onclose = loseConnection;
  stream.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    $("#offline").hidden = true;
    if (news.noSeat) {
      hangUp();
      listeners.onNoSeat(news.noSeat);
    } else {
      after(LONGEST_SILENCE, loseConnection);
      receive(news);
    }
  };
  after(LONGEST_SILENCE, loseConnection);
}

function receive(reply) {
  if (reply.now) clockOffset = reply.now - performance.now() / 1000;
  if (!reply.table || reply.now < newest) return;
  newest = reply.now;
  adopt(reply.table.seats[reply.table.you].key);
  listeners.onTable(reply);
}

/** A first shared game gives its creator a key, which their other windows need too. */
function adopt(ownKey) {
  if (!ownKey || ownKey === key) return;
  otherWindows.postMessage(ownKey);
  useKey(ownKey);
}

function useKey(newKey) {
  key = newKey;
  history.replaceState(null, "", withKey(location.pathname, key));
  connect();
}

function loseConnection() {
  $("#offline").hidden = false;
  hangUp();
  after(RETRY, reconnect);
}

/** It knocks first, since Firefox waits up to a minute after WebSockets that failed. */
function reconnect() {
  if (document.hidden) return;
  fetch(location.pathname, { method: "HEAD", signal: AbortSignal.timeout(PATIENCE) }).then(connect, loseConnection);
}

function hangUp() {
  if (stream) stream.onclose = null;
  stream?.close();
  clearTimeout(timer);
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}
