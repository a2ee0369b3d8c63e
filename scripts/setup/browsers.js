// Finds the browsers and drivers that the tests need, and installs the missing ones.
import { existsSync, readFileSync } from "node:fs";
import { download, downloaded } from "./browser-downloads.js";
import { installPlan, programsFor } from "./browser-sources.js";
import { locate, locateAll, say, stop } from "./shell.js";
import { isSnap } from "./snap.js";
import { step } from "./steps.js";
import { cargoInstall, installedProgram } from "./tools.js";

const GECKODRIVER_VERSION = "0.37.1";
const OS_RELEASE = "/etc/os-release";

/** Each can also be named by the environment variable that is its key. */
const PROGRAMS = {
  CHROME: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ],
  CHROMEDRIVER: ["chromedriver"],
  HEADLESS_SHELL: [
    "chromium-headless-shell",
    "chrome-headless-shell",
    "/usr/lib64/chromium-browser/headless_shell",
  ],
  FIREFOX: ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
  GECKODRIVER: ["geckodriver", installedProgram("geckodriver", GECKODRIVER_VERSION)],
  WEBKITDRIVER: ["WebKitWebDriver"],
  XVFB: ["Xvfb"],
};

/** @param {keyof typeof PROGRAMS} name */
export function find(name) {
  const setting = process.env[name];
  if (setting)
    return locate(setting) ?? stop(`${name} is set to ${setting}, which does not exist.`);
  // Downloads come first, so that a downloaded chromedriver is used with its own Chrome.
  return locateAll(...downloaded(name), ...PROGRAMS[name]).find((file) => !isSnap(file));
}

/** @param {keyof typeof PROGRAMS} name */
export function pathOf(name) {
  return find(name) ?? stop(`${name} was not found. Run npm test, or set ${name} to its path.`);
}

/**
 * Whatever the user must do is said at once, before anything is started.
 * @returns {Promise<void>} Settles when the browsers are there.
 */
export function setUpBrowsers() {
  const osRelease = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, "utf8") : "";
  const machine = { platform: process.platform, osRelease };
  const missing = programsFor(machine).filter((name) => !find(name));
  const { commands, downloads, byHand } = installPlan(missing, machine);
  if (byHand.length > 0) {
    const names = byHand.map((name) => `${PROGRAMS[name][0]} (${name})`).join(", ");
    stop(`Install these, or set each variable to its path: ${names}`);
  }
  if (commands.length > 0 && process.getuid?.() !== 0) {
    /** @param {string} word */
    const quoted = (word) => (word.includes(" ") ? `"${word}"` : word);
    const line = commands.map((words) => `sudo ${words.map(quoted).join(" ")}`).join(" && ");
    stop(`The tests need browsers, and installing them needs privileges. Run:\n\n  ${line}`);
  }
  return install(commands, downloads);
}

export async function setUpGeckodriver() {
  if (!find("GECKODRIVER")) await cargoInstall("geckodriver", GECKODRIVER_VERSION, "--locked");
}

/** @param {string[][]} commands @param {Record<string, string>} downloads */
async function install(commands, downloads) {
  if (commands.length > 0) say("Installing browsers. This takes a few minutes, once.");
  for (const [program, action, ...args] of commands) await step(`${program} ${action}`, ...args);
  for (const [name, build] of Object.entries(downloads)) download(name, build);
}
