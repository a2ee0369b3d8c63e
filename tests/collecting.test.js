// Getting a class's work in: the camera, files, shared tablets, two classes, and the room's network.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { serveSite } from "../scripts/start/server.js";
import { codeFor, readCode } from "../web/teach/activity/code.js";
import { chooseFiles, markCodes, SAMPLE, startAs } from "./support/activities.js";
import { launch, open, PHONE } from "./support/browser.js";
import { button, click, downloaded, playShortest, pressEach, says } from "./support/player.js";

const PUPIL = `activity.html?activity=${SAMPLE.link}`;
const MARKING = `marking.html?activity=${SAMPLE.link}`;
const CAMERA = { width: 640, height: 480 };
const shows = (page, text) => page.getByText(text).first().waitFor();
const scores = (page) => page.locator("tbody .score").allTextContents();

/** A pupil's screen as a camera's frame, a little turned and blurred, in the planes of YUV 4:2:0. */
async function filmed(page) {
  const picture = (await page.screenshot()).toString("base64");
  const brightness = await page.evaluate(
    async ([picture, { width, height }]) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${picture}`)).blob(),
      );
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.filter = "blur(0.5px) contrast(0.7)";
      pen.rotate(0.07);
      pen.drawImage(image, 190, -40, 0.9 * image.width, 0.9 * image.height);
      return pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
    },
    [picture, CAMERA],
  );
  return Buffer.concat([
    Buffer.from("FRAME\n"),
    Buffer.from(brightness),
    Buffer.alloc(brightness.length / 2, 128),
  ]);
}

test("the camera reads one pupil's screen after another, and says whose is not counted", async (t) => {
  const tablet = await open(t, PUPIL, { viewport: PHONE });
  const frames = [];
  for (const name of ["Pupil 1", "Pupil 2", "Pupil 2"]) {
    await startAs(tablet, name);
    await pressEach(tablet, 0);
    await click(tablet, "Hand in");
    frames.push(await filmed(tablet));
    await click(tablet, `${name}: change pupil`);
    await click(tablet, `Remove the work of ${name}`);
  }
  const folder = mkdtempSync(join(tmpdir(), "camera-"));
  const film = join(folder, "class.y4m");
  const head = `YUV4MPEG2 W${CAMERA.width} H${CAMERA.height} F1:1 Ip A1:1 C420jpeg\n`;
  writeFileSync(film, Buffer.concat([Buffer.from(head), ...frames]));
  const browser = await launch(
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  );
  const page = await open(t, MARKING, { browser, permissions: ["camera"] });
  t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  await click(page, "Scan codes");
  await says(page.getByRole("dialog"), /^Pupil 2: 1 of 6\. Not counted: sep.* 2 pupils so far/);
  const track = await page
    .locator("video")
    .evaluateHandle((video) => video.srcObject.getTracks()[0]);
  await click(page, "Close");
  await page.waitForFunction((track) => track.readyState === "ended", track);
  assert.deepEqual(await scores(page), ["1 of 6", "1 of 6", "1 of 6"]);
});

test("a scanner that reads nothing for a while says what to do", async (t) => {
  const browser = await launch("--use-fake-device-for-media-stream");
  const before = (context) => context.clock.install();
  const page = await open(t, MARKING, { browser, before, permissions: ["camera"] });
  t.after(() => browser.close());
  await click(page, "Scan codes");
  await page.waitForFunction(() => document.querySelector("video").currentTime > 0.5);
  await says(page.getByRole("dialog"), /^Hold each pupil's QR code/);
  await page.clock.fastForward(8000);
  await says(page.getByRole("dialog"), /Hold the screen closer.*ask the pupil to send the code/);
});

test("with no camera, or a Word file, the cause is named", async (t) => {
  const page = await open(t, MARKING);
  await click(page, "Scan codes");
  await says(page.getByRole("dialog"), /no camera|camera is blocked/, "alert");
  await click(page, "Close");
  await chooseFiles(page, { "work.docx": zipSync({ "word/document.xml": new Uint8Array(9) }) });
  await says(page, /work.docx is a Word document or a zip file/, "alert");
});

test("a shared tablet asks before it opens someone's work, which can be removed and brought back", async (t) => {
  const page = await open(t, PUPIL);
  await startAs(page, "Sam");
  await pressEach(page, 0);
  await click(page, "Sam: change pupil");
  await startAs(page, "sam");
  await click(page, "No, I am someone else");
  await startAs(page, "sam 2");
  await button(page, "Task 1").waitFor();
  await click(page, "sam 2: change pupil");
  await click(page, "Remove the work of Sam");
  assert.deepEqual(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /\/sam(\/|$)/.test(key))),
    [],
  );
  await page.reload();
  for (const name of ["Undo", "Carry on as Sam", "Yes, carry on"]) await click(page, name);
  await button(page, "Task 1, right").waitFor();
});

test("the teacher chooses which code counts, and keeps two classes apart", async (t) => {
  const page = await open(t, MARKING);
  const earlier = codeFor({ ...readCode(SAMPLE.code), answers: [] }, 1);
  await markCodes(page, `${SAMPLE.code} ${earlier}`);
  await click(page, "Count this one");
  await click(page, "Add a class");
  await page.getByLabel("Its name").fill("7B");
  await click(page, "Add");
  await says(page, /^0 codes/);
  await markCodes(page, SAMPLE.code);
  await page.reload();
  await says(page, /^1 code/);
  assert.equal((await downloaded(page, "Save for Excel")).subarray(0, 2).toString(), "PK");
  await click(page, "First class");
  assert.deepEqual(await scores(page), ["0 of 6", "5 of 6"]);
  assert.match(
    String(await downloaded(page, "Save as CSV")),
    /\n"Pupil 1",0,6.*\r\n"Pupil 1","Not counted \(5\)",6.*\r\n$/,
  );
});

test("with --host, links use the room's address, and a pupil's page works there, insecure as it is", async (t) => {
  const { server, url, roomUrl } = await serveSite(0, "127.0.0.2");
  t.after(() => server.close());
  // A browser trusts all of loopback, so pupils reach this same server under a made-up name.
  const insecureUrl = roomUrl.replace("127.0.0.2", "room.test");
  const before = (context) =>
    context.route(`${insecureUrl}**`, async (route) =>
      route.fulfill({
        response: await route.fetch({ url: route.request().url().replace(insecureUrl, url) }),
      }),
    );
  const page = await open(t, `${url}builder.html?activity=homework2`, { before });
  await click(page, "Hand out");
  const link = await page.getByLabel("Link for pupils").inputValue();
  assert.equal(link, `${roomUrl}activity.html?activity=homework2&lang=en`);
  assert.equal(await page.getByText("work only here").count(), 0);
  await page.goto(link.replace(roomUrl, insecureUrl));
  assert.equal(await page.evaluate("isSecureContext"), false);
  await startAs(page, "Pupil 1");
  await page.locator("math").first().waitFor();
  for (const name of ["Hand in", "Copy code"]) await click(page, name);
  await shows(page, "Copy this by hand");
  for (const address of ["lights-out.html?length=2", "?level=1"]) {
    await page.goto(insecureUrl + address);
    await playShortest(page, "5x5");
    await says(page, /Lights out/);
  }
});
