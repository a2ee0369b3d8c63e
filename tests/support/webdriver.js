// Playwright cannot drive a stock Firefox or WebKit, so their tests speak WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathOf } from "../../scripts/setup/browsers.js";
import { eventually } from "./player.js";

export function startFirefox(t) {
  const options = { binary: pathOf("FIREFOX"), args: ["-headless"] };
  return startSession(t, pathOf("GECKODRIVER"), { "moz:firefoxOptions": options });
}

/** WebKit has no headless mode, so it gets a display of its own. */
export async function startWebKit(t) {
  const caches = await mkdtemp(join(tmpdir(), "lights-out-"));
  const xvfb = spawn(pathOf("XVFB"), ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const [display] = await once(xvfb.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    const env = { DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", XDG_CACHE_HOME: caches };
    return await startSession(t, pathOf("WEBKITDRIVER"), {}, env);
  } finally {
    // Hooks run in order, and the browser has to close before its display does.
    t.after(async () => {
      xvfb.kill();
      // WebKit's helpers still write here as they close. Unlike `rmSync`, `rm` retries the whole walk.
      await rm(caches, { recursive: true, maxRetries: 10 });
    });
  }
}

async function startSession(t, program, capabilities, env = {}) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], {
    env: { ...process.env, ...env },
    stdio: "ignore",
  });
  const address = `http://127.0.0.1:${port}`;
  let session;
  t.after(async () => {
    try {
      if (session) await request("DELETE", session);
    } finally {
      driver.kill();
    }
  });
  await eventually(() => request("GET", `${address}/status`));
  const { sessionId } = await request("POST", `${address}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  session = `${address}/session/${sessionId}`;
  return new Browser(session);
}

/** One tab, showing a page with one board. */
class Browser {
  #session;

  constructor(session) {
    this.#session = session;
  }

  visit(url) {
    return this.#send("/url", { url });
  }

  reload() {
    return this.#send("/refresh");
  }

  /** Clicks the first thing outside the board that matches, and then types, if there is text. */
  async use(xpath, text) {
    const [id] = Object.values(
      await eventually(() => this.#send("/element", { using: "xpath", value: xpath })),
    );
    await this.#send(`/element/${id}/click`);
    if (text) await this.#send(`/element/${id}/value`, { text });
  }

  /** Waits until the page's own text matches. */
  reads(pattern) {
    return eventually(async () =>
      assert.match(await this.withBoard(() => document.body.textContent), pattern),
    );
  }

  /** Calls `action` in the page, with the `<lights-out>` element and then `args`. */
  withBoard(action, ...args) {
    const script = `return (${action})(document.querySelector("lights-out"), ...arguments)`;
    return this.#send("/execute/sync", { script, args });
  }

  /** Waits until the text of what `selector` finds in the board matches. */
  shows(selector, pattern) {
    const text = (element, selector) => element.shadowRoot.querySelector(selector).textContent;
    return eventually(async () => assert.match(await this.withBoard(text, selector), pattern));
  }

  says(pattern) {
    return this.shows("[role=status]", pattern);
  }

  /** The board's `Board`, once it has one. */
  board() {
    return eventually(() =>
      this.withBoard(({ board }) => ({ puzzle: board.puzzle, cells: [...board.cells] })),
    );
  }

  /** Clicks a light with the mouse. Lights count from 0, as in the engine. */
  async press(light) {
    const [id] = Object.values(await eventually(() => this.#light(light)));
    await this.#send(`/element/${id}/click`);
  }

  /** Sends all the clicks in one command, so that they come as fast as the browser takes them. */
  async pressQuickly(light, times) {
    const move = { type: "pointerMove", origin: await this.#light(light), x: 0, y: 0 };
    const click = [
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const actions = [move, ...Array(times).fill(click).flat()];
    await this.#send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  #light(light) {
    const button = (element, light) =>
      element.shadowRoot.querySelectorAll("[part~=light][aria-pressed]")[light];
    return this.withBoard(button, light).then(
      (found) => found ?? assert.fail("There is no such light."),
    );
  }

  #send(path, body = {}) {
    return request("POST", this.#session + path, body);
  }
}

async function request(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  assert(response.ok, `${value?.error}: ${value?.message}`);
  return value;
}

/** WebKit's driver cannot choose a port and report it. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
