// Where each system gets the browsers and drivers that the tests need.

/**
 * @typedef {"CHROME" | "CHROMEDRIVER" | "HEADLESS_SHELL" | "FIREFOX" | "WEBKITDRIVER" | "XVFB"} Program
 * @typedef {{ platform: string, osRelease: string }} Machine `osRelease` is /etc/os-release.
 * @typedef {object} Source
 * @property {string[][]} [commands] Run as root. The last one takes the packages.
 * @property {Partial<Record<Program, string>>} [packages]
 * @property {Partial<Record<Program, string>>} [downloads] As browser-downloads.js takes them.
 * @property {string[]} [packagesForDownloads] What unpacks the downloads, and what they link to.
 */

const DOWNLOADS = {
  CHROME: "chrome@stable",
  CHROMEDRIVER: "chromedriver@stable",
  HEADLESS_SHELL: "chrome-headless-shell@stable",
  FIREFOX: "firefox@stable",
};

/** For pages that name a common font, and for Chinese. */
const FONTS = ["fonts-liberation", "fonts-droid-fallback"];
// Unlike `install`, `satisfy` takes alternatives, for packages that a later release has renamed.
// What the browsers recommend is some 250 more packages, for printing, video and the like.
const APT = [
  ["apt-get", "update"],
  ["apt-get", "satisfy", "-y", "--no-install-recommends", ...FONTS],
];
const APT_WEBKIT = { WEBKITDRIVER: "webkit2gtk-driver | webkitgtk-webdriver", XVFB: "xvfb" };

/** @type {Record<string, Source>} */
const DISTRIBUTIONS = {
  debian: {
    commands: APT,
    packages: {
      CHROME: "chromium",
      CHROMEDRIVER: "chromium-driver",
      HEADLESS_SHELL: "chromium-headless-shell",
      FIREFOX: "firefox-esr",
      ...APT_WEBKIT,
    },
  },
  // Ubuntu has Chromium and Firefox only as snaps.
  ubuntu: {
    commands: APT,
    packages: APT_WEBKIT,
    downloads: DOWNLOADS,
    packagesForDownloads: ["unzip", "xz-utils", "libnss3", "libasound2t64 | libasound2"],
  },
  fedora: {
    commands: [["dnf", "install", "-y"]],
    packages: {
      CHROME: "chromium",
      CHROMEDRIVER: "chromedriver",
      HEADLESS_SHELL: "chromium-headless",
      FIREFOX: "firefox",
      WEBKITDRIVER: "/usr/bin/WebKitWebDriver",
      XVFB: "xorg-x11-server-Xvfb",
    },
  },
};

/**
 * WebKit is driven through its GTK port, which is packaged for Linux alone.
 * @param {Pick<Machine, "platform">} machine
 */
export function testsWebKit({ platform }) {
  return platform === "linux";
}

/** @param {Pick<Machine, "platform">} machine @returns {Program[]} */
export function programsFor(machine) {
  /** @type {Program[]} */
  const everywhere = ["CHROME", "CHROMEDRIVER", "HEADLESS_SHELL", "FIREFOX"];
  return testsWebKit(machine) ? [...everywhere, "WEBKITDRIVER", "XVFB"] : everywhere;
}

/**
 * What to run as root, what to download, and what is left for the user to install.
 * @param {Program[]} missing
 * @param {Machine} machine
 */
export function installPlan(missing, machine) {
  const source = sourceFor(machine);
  // chromedriver drives only the Chrome of its own version, so the two are downloaded together.
  /** @type {Program[]} */
  const pair = ["CHROME", "CHROMEDRIVER"];
  const wanted = pair.some((name) => missing.includes(name)) ? [...pair, ...missing] : missing;
  const downloads = Object.entries(source.downloads ?? {}).filter(([name]) =>
    wanted.some((program) => program === name),
  );
  const packages = missing.flatMap((name) => source.packages?.[name] ?? []);
  if (packages.length > 0 && downloads.length > 0) {
    packages.push(...(source.packagesForDownloads ?? []));
  }
  const commands = packages.length > 0 ? (source.commands ?? []) : [];
  return {
    commands: commands.map((words) =>
      words === commands.at(-1) ? [...words, ...packages] : words,
    ),
    downloads: Object.fromEntries(downloads),
    byHand: missing.filter((name) => !source.packages?.[name] && !source.downloads?.[name]),
  };
}

/** @param {Machine} machine @returns {Source} */
function sourceFor({ platform, osRelease }) {
  // Homebrew has withdrawn its chromedriver, so macOS downloads too.
  if (platform !== "linux") return { downloads: DOWNLOADS };
  /** @param {string} key */
  const field = (key) => osRelease.match(new RegExp(`^${key}=["']?([^"'\\n]*)`, "m"))?.[1] ?? "";
  // ID_LIKE lists a distribution's ancestors, the closest first.
  const family = `${field("ID")} ${field("ID_LIKE")}`.split(" ");
  return family.map((id) => DISTRIBUTIONS[id]).find(Boolean) ?? {};
}
