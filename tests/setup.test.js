// The set-up's rules for systems that the tests cannot run on, given descriptions of them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { installPlan, programsFor } from "../scripts/setup/browser-sources.js";
import { filesNamed, invocation } from "../scripts/setup/platform.js";
import { root } from "../scripts/setup/shell.js";

const linux = (osRelease) => ({ platform: "linux", osRelease });
const DEBIAN = linux('VERSION_ID="12"\nID=debian\n');
const UBUNTU = linux('VERSION_ID="24.04"\nID=ubuntu\nID_LIKE=debian\n');
const POP_OS = linux('ID=pop\nID_LIKE="ubuntu debian"\n');
const MACOS = { platform: "darwin", osRelease: "" };
const WINDOWS = { platform: "win32", env: { PATH: "C:\\cargo;C:\\node", PATHEXT: ".EXE;.CMD" } };

const planForFresh = (machine) => installPlan(programsFor(machine), machine);

/** Runs Node with shell scripts of these names first on PATH, and with an empty cache. */
function nodeWith(t, programs, ...args) {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: folder + delimiter + process.env.PATH, XDG_CACHE_HOME: folder };
  return { folder, ...spawnSync(process.execPath, args, { cwd: root, env, encoding: "utf8" }) };
}

test("Debian and Fedora install everything from their packages", () => {
  for (const [machine, manager] of [
    [DEBIAN, "apt-get"],
    [linux("ID=fedora\n"), "dnf"],
  ]) {
    const { commands, downloads, byHand } = planForFresh(machine);
    assert.equal(commands.at(-1)[0], manager);
    assert(commands.at(-1).includes("chromium"));
    assert.deepEqual([downloads, byHand], [{}, []]);
  }
});

test("Ubuntu and its descendants ask apt for WebKit, and download Chrome and Firefox", () => {
  for (const machine of [UBUNTU, POP_OS]) {
    const { commands, downloads } = planForFresh(machine);
    assert.match(commands.at(-1).join(" "), /webkit2gtk-driver/);
    assert.doesNotMatch(commands.join(" "), /chromium|firefox/);
    assert.deepEqual(Object.keys(downloads), [
      "CHROME",
      "CHROMEDRIVER",
      "HEADLESS_SHELL",
      "FIREFOX",
    ]);
  }
  // Once the printed command has been run, the second try needs no privileges.
  assert.deepEqual(installPlan(["CHROME", "FIREFOX"], UBUNTU).commands, []);
});

test("macOS needs no WebKit or Homebrew, and gets chromedriver with its own Chrome", () => {
  assert.deepEqual(planForFresh(MACOS).byHand, []);
  const { commands, downloads } = installPlan(["CHROMEDRIVER"], MACOS);
  assert.deepEqual(commands, []);
  assert.deepEqual(Object.keys(downloads), ["CHROME", "CHROMEDRIVER"]);
});

test("an unknown Linux leaves what is missing to the user", () => {
  const arch = linux("ID=arch\n");
  assert.deepEqual(installPlan(["XVFB"], arch), { commands: [], downloads: {}, byHand: ["XVFB"] });
  assert.deepEqual(installPlan([], arch).byHand, []);
});

test("a launcher for a snap is passed over, and any other launcher is taken", (t) => {
  const code = `import { find } from "./scripts/setup/browsers.js"; console.log(find("FIREFOX"));`;
  const chosen = (script) => {
    const { folder, stdout, status } = nodeWith(
      t,
      { firefox: script },
      "--input-type=module",
      "-e",
      code,
    );
    assert.equal(status, 0);
    return stdout.startsWith(folder);
  };
  assert(!chosen('exec /snap/bin/firefox "$@"'));
  assert(chosen('exec /usr/lib/firefox/firefox "$@"'));
});

test("Windows finds cargo.exe and npm.cmd, and never a file with no ending", () => {
  assert.deepEqual(filesNamed("npm", WINDOWS), [
    "C:\\cargo\\npm.exe",
    "C:\\cargo\\npm.cmd",
    "C:\\node\\npm.exe",
    "C:\\node\\npm.cmd",
  ]);
  assert.deepEqual(filesNamed("D:\\web\\chrome.exe", WINDOWS), ["D:\\web\\chrome.exe"]);
});

test("Windows starts a batch file through the shell, and a program directly", () => {
  assert.deepEqual(invocation("C:\\Program Files\\nodejs\\npm.cmd", ["ci"], WINDOWS), {
    file: '"C:\\Program Files\\nodejs\\npm.cmd" "ci"',
    args: [],
    shell: true,
  });
  assert.equal(invocation("C:\\cargo\\cargo.exe", ["build"], WINDOWS).shell, false);
});

test("a Rust that is too old is named, with the way to update it", (t) => {
  const programs = { cargo: "exit 1", rustc: "echo 'rustc 1.90.0 (1159e78c4 2025-09-14)'" };
  const { status, stderr } = nodeWith(t, programs, "scripts/build.js");
  assert.equal(status, 1);
  assert.match(stderr, /needs Rust 1\.\d+ or later, and found 1\.90\.0\. Run: rustup update/);
});
