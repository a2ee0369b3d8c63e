// Finds the browsers and drivers that the tests need, and installs the missing ones.
import { locate, run, say, stop } from "./shell.js";
import { cargoInstall } from "./tools.js";

const GECKODRIVER_VERSION = "0.37.1";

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
  FIREFOX: ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
  GECKODRIVER: ["geckodriver"],
};

const INSTALLERS = [
  {
    program: "apt-get",
    commands: ["apt-get update", "apt-get install -y"],
    packages: { CHROME: "chromium", CHROMEDRIVER: "chromium-driver", FIREFOX: "firefox-esr" },
  },
  {
    program: "dnf",
    commands: ["dnf install -y"],
    packages: { CHROME: "chromium", CHROMEDRIVER: "chromedriver", FIREFOX: "firefox" },
  },
  {
    program: "brew",
    commands: ["brew install --cask"],
    packages: { CHROME: "google-chrome", CHROMEDRIVER: "chromedriver", FIREFOX: "firefox" },
  },
];

/** @param {keyof typeof PROGRAMS} name */
export function find(name) {
  const setting = process.env[name];
  if (!setting) return locate(...PROGRAMS[name]);
  return locate(setting) ?? stop(`${name} is set to ${setting}, which does not exist.`);
}

/** @param {keyof typeof PROGRAMS} name */
export function pathOf(name) {
  return find(name) ?? stop(`${name} was not found. Run npm test, or set ${name} to its path.`);
}

export function setUpBrowsers() {
  const names = /** @type {const} */ (["CHROME", "CHROMEDRIVER", "FIREFOX"]);
  const missing = names.filter((name) => !find(name));
  if (missing.length > 0) install(missing);
  if (!find("GECKODRIVER")) cargoInstall("geckodriver", GECKODRIVER_VERSION, "--locked");
}

/** @param {("CHROME" | "CHROMEDRIVER" | "FIREFOX")[]} missing */
function install(missing) {
  const installer = INSTALLERS.find(({ program }) => locate(program));
  if (!installer) stop(`Install these, or set each variable to its path: ${missing.join(", ")}`);
  const packages = missing.map((name) => installer.packages[name]).join(" ");
  const commands = installer.commands.with(-1, `${installer.commands.at(-1)} ${packages}`);
  if (installer.program !== "brew" && process.getuid?.() !== 0) {
    const line = commands.map((command) => `sudo ${command}`).join(" && ");
    stop(`The tests need browsers, and installing them needs privileges. Run:\n\n  ${line}`);
  }
  say(`Installing ${packages}. This takes a few minutes, once.`);
  run("sh", "-c", commands.join(" && "));
}
