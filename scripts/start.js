// `npm start`: builds, then serves dist/ on loopback. Set PORT to choose the port.
// `npm start -- --host [ADDRESS]` serves the room's network too.
import { parseArgs } from "node:util";
import { buildAll } from "./build/all.js";
import { stop } from "./setup/shell.js";

/** Saved progress belongs to an address, so the same port is used whenever it is free. */
const USUAL_PORT = 8080;

const { values, positionals } = parseArgs({
  options: { host: { type: "boolean" } },
  allowPositionals: true,
});

await buildAll();
// Imported late, because it needs the packages that were installed just now.
const { roomAddress, serveSite } = await import("./start/server.js");
const room = values.host ? (positionals[0] ?? roomAddress()) : undefined;
if (values.host && !room) stop("This computer is on no network. Join the room's, and try again.");
const { url, roomUrl } = await serveSite(Number(process.env.PORT ?? USUAL_PORT), room);
console.log(`\nLights Out is running at ${url}`);
if (roomUrl) console.log(`Open that yourself. The links that you hand out will use ${roomUrl}`);
