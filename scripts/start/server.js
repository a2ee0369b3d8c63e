// The server behind `npm start`.
import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv4 } from "node:net";
import os from "node:os";
import { join } from "node:path";
import { root } from "../setup/shell.js";
import { filesOf } from "./files.js";

const LOOPBACK = "127.0.0.1";
const ANY_FREE_PORT = 0;

/**
 * The address to serve the room on. Throws if this computer does not have it.
 * @param {string} [given] Without it, those of home and school routers come first.
 */
export function roomAddress(given) {
  const own = Object.values(os.networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family }) => family === "IPv4");
  const onNetworks = own.filter(({ internal }) => !internal).map(({ address }) => address);
  const room =
    given ?? onNetworks.find((address) => /^(192\.168|10)\./.test(address)) ?? onNetworks.at(0);
  if (room === undefined)
    throw new Error("This computer is on no network. Join the room's, and try again.");
  const isLoopback = isIPv4(room) && room.startsWith("127.");
  if (own.some(({ address, internal }) => address === room || (internal && isLoopback)))
    return room;
  const choices = onNetworks.length > 0 ? `It has ${onNetworks.join(", ")}` : "It is on no network";
  throw new Error(`This computer does not have the address ${room}. ${choices}.`);
}

/**
 * Serves dist/ on loopback, on a free port if the one asked for is taken.
 * @param {number} preferredPort
 * @param {string} [room] The address that pupils use. It is served too, until `server` closes.
 */
export async function serveSite(preferredPort, room) {
  const files = filesOf(join(root, "dist"));
  const server = createServer((request, response) => {
    response.setHeader("Cache-Control", "no-store");
    // The element code from the Teach page loads its script and wasm from another page's origin.
    response.setHeader("Access-Control-Allow-Origin", "*");
    // The service worker prefers a reply with this mark to its cache, so a rebuild shows at once.
    response.setHeader("Lights-Out-Live", "yes");
    // Pages opened on loopback put this address in the links that they hand out.
    const cookie = `lights-out-room-${request.socket.localPort}=${room ?? "; Max-Age=0"}`;
    response.setHeader("Set-Cookie", `${cookie}; Path=/; SameSite=Strict`);
    files(request, response);
  });
  const port = await listen(server, preferredPort, room);
  const [url, roomUrl] = [urlOf(port), room && urlOf(port, room)];
  const hasMoved = ![port, ANY_FREE_PORT].includes(preferredPort);
  const news = [
    `Lights Out is running at ${url}`,
    roomUrl && `Open that yourself. The links that you hand out will use ${roomUrl}`,
    hasMoved && whereWorkIs(preferredPort, port),
  ];
  return { server, url, roomUrl, news: news.filter(Boolean).join("\n") };
}

/** @param {number} port */
const urlOf = (port, address = LOOPBACK) => `http://${address}:${port}/`;

/** @param {number} busyPort @param {number} port */
const whereWorkIs = (busyPort, port) => `
Port ${busyPort} is in use, so this is not the usual address. A browser keeps saved work
by address, so games, activities, marks and pupils' answers will seem to be gone.
They are still there, at ${urlOf(busyPort)}
If Lights Out is running in another terminal, open that address. Otherwise close
the program that is using the port, press Ctrl+C here, and start again.
To come back later to work that is saved here, start with PORT set to ${port}.`;

/**
 * On one port for both addresses, since a link that is handed out changes only its address.
 * @param {import("node:http").Server} server
 * @param {number} preferredPort
 * @param {string} [room]
 * @returns {Promise<number>}
 */
async function listen(server, preferredPort, room = LOOPBACK) {
  try {
    await once(server.listen(preferredPort, LOOPBACK), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    if (room === LOOPBACK) return port;
    const forRoom = createServer((request, response) => server.emit("request", request, response));
    await once(forRoom.listen(port, room), "listening");
    server.once("close", () => forRoom.close());
    return port;
  } catch (error) {
    await once(server.close(), "close");
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    return listen(server, ANY_FREE_PORT, room);
  }
}
