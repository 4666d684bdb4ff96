import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { roleOf } from "../common/ownership";
import type { Starters } from "../common/world";
import { unknownUser, type Table } from "./table";

/** The sandbox has no passwords, so no other site may reach it through the user's browser. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ours = ["127.0.0.1", "localhost"].map((name) => `${name}:${socket.localPort}`);
  return ours.some((own) => own === host) && (origin === undefined || ours.some((own) => `http://${own}` === origin));
}

function answer(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response
    .writeHead(status, { "content-type": `${type}; charset=utf-8`, "x-content-type-options": "nosniff" })
    .end(body);
}

export function routes(table: Table, systemDir: string, clientDir: string, starters: Starters): RequestListener {
  const { store } = table;
  const [system, client] = [sirv(systemDir, { dev: true }), sirv(clientDir, { dev: true })];
  const systemPrefix = `/systems/${store.manifest.id}`;

  return (request, response) => {
    if (!isLocal(request)) return answer(response, 403, "The sandbox answers only to its own loopback address.");
    const [path = "", query] = (request.url ?? "").split("?");
    const notFound = (): void => answer(response, 404, `There is nothing at ${path}.`);
    const serve = (files: typeof client, url: string): void =>
      void files(Object.assign(request, { url }), response, notFound);

    if (path === "/") return serve(client, "/join.html");
    if (path === "/favicon.ico") return answer(response, 204, "");
    if (path === "/game") {
      const name = new URLSearchParams(query).get("user") ?? "";
      return store.userNamed(name) ? serve(client, "/game.html") : answer(response, 404, unknownUser(store, name));
    }
    if (path === "/api/users") {
      const active = new Set<unknown>(table.activeUserIds);
      const users = store.world.users.map((user) => ({
        name: user.name,
        role: roleOf(user),
        active: active.has(user._id),
      }));
      return answer(response, 200, JSON.stringify(users), "application/json");
    }
    if (path === "/api/starters") {
      const preset = store.world.settings["affray.preset"];
      const listed = Object.entries(starters).map(([id, { label }]) => ({ id, label, current: id === preset }));
      return answer(response, 200, JSON.stringify(listed), "application/json");
    }
    if (path === "/api/reset" && request.method === "POST") {
      const id = new URLSearchParams(query).get("preset") ?? "";
      const starter = new Map(Object.entries(starters)).get(id);
      if (!starter) return answer(response, 404, `There is no starter fight for "${id}".`);
      table.reset(starter.world());
      return answer(response, 204, "");
    }
    if (path.startsWith(`${systemPrefix}/`)) return serve(system, path.slice(systemPrefix.length));
    if (path.startsWith("/sandbox/")) return serve(client, path.slice("/sandbox".length));
    return /^\/(icons|templates|maps)\//.test(path) ? serve(client, path) : notFound();
  };
}
