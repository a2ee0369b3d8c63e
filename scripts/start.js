// `npm start`: builds, then serves dist/ on loopback. Set PORT to choose the port.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { buildAll } from "./build/all.js";
import { root } from "./setup/shell.js";

const HOST = "127.0.0.1";
/** Saved progress belongs to an address, so the same port is used whenever it is free. */
const USUAL_PORT = 8080;

await buildAll();
const { default: sirv } = await import("sirv");
const server = createServer(sirv(join(root, "dist"), { dev: true }));
await once(server.listen(Number(process.env.PORT ?? USUAL_PORT), HOST), "listening").catch(
  (error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return once(server.listen(0, HOST), "listening");
  },
);
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`\nLights Out is running at http://${HOST}:${port}/`);
