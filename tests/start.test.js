// The server that `npm start` runs.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs, { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import os, { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/setup/shell.js";
import { roomAddress, serveSite } from "../scripts/start/server.js";
import { open } from "./support/browser.js";
import { eventually, playShortest, says } from "./support/player.js";
import { hostPage, serve } from "./support/server.js";

/** Linux gives all of 127.0.0.0/8 to loopback. */
const ROOM = "127.0.0.2";

const site = await serveSite(0);
after(() => site.server.close());

async function started(t, port, room) {
  const running = await serveSite(port, room);
  t.after(() => running.server.close());
  return running;
}

test("the Teach page's element code plays on another origin and in a local file", async (t) => {
  const teach = await open(t, `${site.url}board.html`);
  await teach.getByText("Code for your page").click();
  const code = teach.getByRole("textbox", { name: "Element code" });
  await eventually(async () => assert((await code.inputValue()).includes(site.url)));
  const lesson = hostPage(await code.inputValue(), null);

  const school = await serve({ pages: { "lesson.html": lesson } });
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "lesson.html");
  writeFileSync(file, lesson);

  for (const address of [`${school.url}lesson.html`, pathToFileURL(file).href]) {
    const page = await open(t, address);
    await playShortest(page, "5x5");
    await says(page, /Lights out!/);
  }
});

test("a port that is taken gives way to a free one, and saved work is accounted for", async (t) => {
  const second = await started(t, Number(new URL(site.url).port));
  assert.notEqual(second.url, site.url);
  assert.match(await (await fetch(second.url)).text(), /<lights-out/);
  assert(second.news.includes(`seem to be gone.\nThey are still there, at ${site.url}`));
  assert(second.news.endsWith(`PORT set to ${new URL(second.url).port}.`));
  assert.equal(site.news, `Lights Out is running at ${site.url}`);
});

test("only loopback and the room's address are served, on a port that both have free", async (t) => {
  const other = createServer().listen(0, ROOM);
  t.after(() => other.close());
  await once(other, "listening");
  const { url, roomUrl, news } = await started(t, other.address().port, ROOM);
  assert.match(news, /is in use/);
  assert.equal(roomUrl, url.replace("127.0.0.1", ROOM));
  for (const address of [url, roomUrl]) assert.equal((await fetch(address)).status, 200);
  for (const address of [
    url.replace("127.0.0.1", "127.0.0.3"),
    site.url.replace("127.0.0.1", ROOM),
  ])
    await assert.rejects(fetch(address), ({ cause }) => cause.code === "ECONNREFUSED");
});

test("the room's address is one of this computer's own", (t) => {
  assert.equal(roomAddress(ROOM), ROOM);
  const wifi = [{ family: "IPv4", address: ROOM, internal: false }];
  const { mock } = t.mock.method(os, "networkInterfaces", () => ({ wifi }));
  assert.equal(roomAddress(), ROOM);
  for (const given of ["127.0.0.3", "127.0.0", ""])
    assert.throws(() => roomAddress(given), {
      message: `This computer does not have the address ${given}. It has ${ROOM}.`,
    });
  mock.mockImplementation(() => ({}));
  assert.throws(() => roomAddress(), /on no network/);
});

test("a bad or broken-off request ends that request alone", async () => {
  const { port } = new URL(site.url);
  for (const [target, header, status] of [
    ["/", "Range: bytes=9-2", 416],
    ["/", "Range: bytes=99999999-", 416],
    ["/", "Range: bytes=2-9", 206],
    ["/", "Range: pages", 200],
    ["/", "no colon", 400],
    ["/%E0%A4%A", "Accept: */*", 400],
    ["/%00", "Accept: */*", 400],
    ["http://[127.0.0.1/", "Accept: */*", 400],
    ["/../package.json", "Accept: */*", 403],
    [`/${"long".repeat(999)}`, "Accept: */*", 404],
  ]) {
    const socket = connect(port, "127.0.0.1");
    socket.write(`GET ${target} HTTP/1.0\r\n${header}\r\n\r\n`);
    const reply = await text(socket);
    assert.equal(reply.split(" ")[1], String(status), `${target} ${header}`);
    assert(!reply.includes(root));
  }
  const leaving = connect(port, "127.0.0.1");
  leaving.write("GET /lights-out.html HTTP/1.0\r\n\r\n".repeat(9));
  await once(leaving, "data");
  leaving.resetAndDestroy();
  assert.equal((await fetch(site.url)).status, 200);
});

test("a file that vanishes as it is opened, as in a rebuild, is not found", async (t) => {
  const { createReadStream } = fs;
  const vanish = (path, options) => createReadStream(`${path}.gone`, options);
  t.mock.method(fs, "createReadStream", vanish, { times: 1 });
  assert.equal((await fetch(site.url)).status, 404);
  assert.equal((await fetch(site.url)).status, 200);
});
