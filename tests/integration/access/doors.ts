/** Knocks on a door of the table over HTTP, as a browser would. */
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { CALLERS } from "./table";

const built = (name) =>
  JSON.parse(readFileSync(new URL(`../../../.next/server/${name}`, import.meta.url), "utf8"));

/** From the build's own list, by `folder name`. Each has its id and a page that it can be sent to. */
const ACTIONS = new Map(
  Object.entries(built("server-reference-manifest.json").node).map(([id, action]) => {
    const folder = action.filename.replace(/^app|\/actions\.ts$/g, "");
    const pages = Object.keys(action.workers).map((page) => page.slice(3, -5) || "/");
    return [
      `${folder} ${action.exportedName}`,
      { id, page: pages.find((page) => !/^\/_/.test(page)) },
    ];
  }),
);

/** Every page, route method and action that the server has, as `folder what`. */
export async function builtDoors(url) {
  const doors = [...ACTIONS.keys()];
  for (const path of Object.keys(built("app-paths-manifest.json"))) {
    const [, folder, kind] = /^(.*)\/(page|route)$/.exec(path);
    if (["/_not-found", "/_global-error"].includes(folder)) continue;
    if (kind === "page") doors.push(`${folder || "/"} page`);
    else {
      const { headers } = await fetch(url + folder.replace(/\[\w+\]/g, "x"), { method: "OPTIONS" });
      const methods = (headers.get("allow") ?? "GET").split(", ");
      const own = methods.filter((method) => method !== "HEAD" && method !== "OPTIONS");
      doors.push(...own.map((method) => `${folder} ${method}`));
    }
  }
  return doors;
}

export const isRead = ({ what }) => what === "page" || what === "GET";

/** Enough for every write to reach its guard, and too little for most to do anything after it. */
const FIELDS = {
  name: "Nina New",
  email: "nina@example.com",
  password: "a long password",
  clubName: "Another Club",
  timeZone: "UTC",
  venueName: "Another Hall",
  note: "It made four.",
  result: "4SN=",
  vulnerable: "None",
  imps: 3,
  amount: 100,
  method: "cash",
  rows: "[]",
};

/**
 * A door's own fields fill its path and join its query or body. These few choose from the club
 * instead: `game` (by default the live one), `table` (whose seating), `link` (which kind of token),
 * and `plain`, for an action that takes a game's id and an object in place of a form.
 */
function requestFor(club, { folder, what, given }, caller) {
  const { game: which = "live", table = "1", link, plain, ...own } = given;
  const game = club.games[which];
  const token = caller === "link holder" ? club.links[link] : "made-up";
  const code = caller === "phone" ? game.codes[0] : "CCCCCCC";
  const firsts = Object.entries(game.params).map(([name, values]) => [name, values[0]]);
  const params = {
    ...Object.fromEntries(firsts),
    id: game.id,
    token,
    code,
    kind: "revoke",
    ...own,
  };
  const pathTo = (path) =>
    path.replace(/\[(\w+)\]/g, (_, name) => encodeURIComponent(params[name]));
  if (isRead({ what })) {
    const query = Object.entries(own).filter(([name]) => !folder.includes(`[${name}]`));
    return [pathTo(folder) + (query.length > 0 ? `?${new URLSearchParams(query)}` : ""), {}];
  }

  const ids = { id: randomUUID(), callId: randomUUID(), seatingId: club.firstSeatingAt[table] };
  const fields = { ...FIELDS, ...ids, gameId: game.id, matchId: params.match, token, code, ...own };
  if (fields.gameId === "none") delete fields.gameId;
  if (fields.result === "null") fields.result = null;
  const action = ACTIONS.get(`${folder} ${what}`);
  if (!action) return [pathTo(folder), { method: what, body: JSON.stringify(fields) }];

  const body = plain === undefined ? formOf(fields) : JSON.stringify([game.id, fields]);
  return [pathTo(action.page), { method: "POST", body, headers: { "next-action": action.id } }];
}

/** The arguments `(previous, form)`, as React sends them. */
function formOf(fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(`_1_${name}`, String(value));
  body.append("_1_file", new File(["Not a real file."], "notes.txt"));
  body.append("0", '[{},"$K1"]');
  return body;
}

/** An event stream never ends, so only its first event is read. */
async function textOf(response) {
  if (!response.headers.get("content-type")?.includes("event-stream")) return response.text();
  const reader = response.body.getReader();
  const { value } = await reader.read();
  await reader.cancel();
  return Buffer.from(value).toString();
}

/** With `rsc`, it asks for a page as the router does when a link is followed. */
export async function knock(club, door, caller, { rsc = false } = {}) {
  const [path, init] = requestFor(club, door, caller);
  const headers = {
    ...init.headers,
    ...(club.cookies[caller] && { cookie: club.cookies[caller] }),
    ...(rsc && { rsc: "1" }),
    // An address each, so that one caller's wrong codes do not use up another's tries.
    "x-forwarded-for": `192.0.2.${CALLERS.indexOf(caller) + 2}`,
    "accept-encoding": "identity",
  };
  const redirect = rsc ? "follow" : "manual";
  const response = await fetch(club.server.url + path, { ...init, headers, redirect });
  const text = await textOf(response);
  return {
    path,
    text,
    status: response.status,
    type: response.headers.get("content-type"),
    location: response.headers.get("location"),
    /** What a route or an action said was wrong. */
    error: /^(?:\w+:)?\{"error":"((?:[^"\\]|\\.)*)"/m.exec(text)?.[1],
  };
}
