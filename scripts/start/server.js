// The server behind `npm start`.
import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "../setup/shell.js";

const LOOPBACK = "127.0.0.1";
const EVERY_NETWORK = "0.0.0.0";

/** This computer's address on a local network. Those of home and school routers come first. */
export function roomAddress() {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return addresses.find((address) => /^(192\.168|10)\./.test(address)) ?? addresses.at(0);
}

/**
 * Serves dist/ on loopback, on a free port if the one asked for is taken.
 * @param {number} preferredPort
 * @param {string} [room] The address that pupils use. With it, every network is served.
 */
export async function serveSite(preferredPort, room) {
  const host = room ? EVERY_NETWORK : LOOPBACK;
  const files = sirv(join(root, "dist"), { dev: true });
  const server = createServer((request, response) => {
    // The element code from the Teach page loads its script and wasm from another page's origin.
    response.setHeader("Access-Control-Allow-Origin", "*");
    // The service worker prefers a reply with this mark to its cache, so a rebuild shows at once.
    response.setHeader("Lights-Out-Live", "yes");
    // Pages opened on loopback put this address in the links that they hand out.
    const cookie = `lights-out-room-${request.socket.localPort}=${room ?? "; Max-Age=0"}`;
    response.setHeader("Set-Cookie", `${cookie}; Path=/; SameSite=Strict`);
    files(request, response);
  });
  await once(server.listen(preferredPort, host), "listening").catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return once(server.listen(0, host), "listening");
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://${LOOPBACK}:${port}/`, roomUrl: room && `http://${room}:${port}/` };
}
