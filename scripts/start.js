// `npm start`: builds, then serves dist/ on loopback. Set PORT to choose the port.
// `npm start -- --host [ADDRESS]` serves one address on the room's network too.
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
try {
  const room = values.host ? roomAddress(positionals[0]) : undefined;
  const { news } = await serveSite(Number(process.env.PORT ?? USUAL_PORT), room);
  console.log(`\n${news}`);
} catch (error) {
  stop(/** @type {Error} */ (error).message);
}
