// A loopback host for dist/, under a sub-path, with whatever pages and headers a test gives it.
import { once } from "node:events";
import { createServer } from "node:http";
import { root } from "../../scripts/setup/shell.js";
import { filesOf } from "../../scripts/start/files.js";

const BASE = "/class/games/";

/** `pages` maps a name to its HTML, or to `{ body, headers, status }`. It can be changed later. */
export async function serve({ folder = `${root}/dist`, headers = {}, pages = {} } = {}) {
  const files = filesOf(folder);
  const server = createServer((request, response) => {
    // Each test has a cache of its own, which makes its later pages cheaper.
    const isLasting = /\/assets\/[^?]*\.(js|css)(\?|$)/.test(request.url);
    response.setHeader("cache-control", isLasting ? "max-age=600" : "no-store");
    // As on many hosts, a script comes with no charset.
    if (/^[^?]*\.js(\?|$)/.test(request.url)) response.setHeader("content-type", "text/javascript");
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!request.url.startsWith(BASE)) return response.writeHead(204).end();
    request.url = request.url.slice(BASE.length - 1);
    const page = pages[request.url.slice(1).split("?")[0]];
    if (page === undefined) return files(request, response);
    const reply = typeof page === "string" ? { body: page } : page;
    response.writeHead(reply.status ?? 200, {
      "content-type": "text/html; charset=utf-8",
      ...reply.headers,
    });
    response.end(reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: origin + BASE, pages, server };
}

/** A teacher's page. */
export function hostPage(body, script = "lights-out.js") {
  const tag = script ? `<script type="module" src="${script}"></script>` : "";
  return `<!doctype html><html lang="en"><title>Lesson</title>${tag}<main>${body}</main></html>`;
}
