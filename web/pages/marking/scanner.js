// Reads one QR code after another through the camera. The picture never leaves the page.

import { Refusal } from "../../engine/refusal.js";
import { openDialog } from "../../site/dialog.js";
import { trouble } from "../../views/controls.js";
import { html } from "../../views/dom.js";
import { t } from "../../words/page.js";

const PAUSE_MS = 80;
/** The decoder half sees codes in any clutter, so only time tells that one cannot be read. */
const PATIENCE_MS = 8000;
/** In pixels. A larger picture only slows the reading. */
const LONGEST_SIDE = 1280;

/** @type {Record<string, (() => string) | undefined>} */
const CAUSES = {
  NotAllowedError: () => t("marking.camera.blocked"),
  NotFoundError: () => t("marking.camera.missing"),
  NotReadableError: () => t("marking.camera.busy"),
};

/** @param {(text: string) => string} onRead Returns what to say. */
export async function openScanner(onRead) {
  const video = html("video", { playsinline: true, "aria-label": t("marking.camera.picture") });
  const news = html("p", { role: "status" }, t("marking.camera.advice"));
  const dialog = openDialog(t("marking.scanCodes"), news, video);
  dialog.classList.add("scanner");
  /** @type {MediaStream | undefined} */
  let camera;
  try {
    if (!isSecureContext) throw new Refusal(t("marking.camera.insecure"));
    const { readQr } = await import("./read-qr.js");
    const wanted = { facingMode: "environment", width: { ideal: LONGEST_SIDE } };
    camera = await navigator.mediaDevices.getUserMedia({ video: wanted });
    Object.assign(video, { srcObject: camera, muted: true });
    if (dialog.open) await video.play();
    let adviceDue = performance.now() + PATIENCE_MS;
    for (let last = ""; dialog.open; await new Promise((next) => setTimeout(next, PAUSE_MS))) {
      const frame = frameOf(video);
      const text = frame && readQr(frame);
      if (text) adviceDue = performance.now() + PATIENCE_MS;
      else if (performance.now() > adviceDue) {
        news.textContent = t("marking.camera.nothingRead");
        adviceDue = Infinity;
        last = "";
      }
      if (!text || text === last) continue;
      last = text;
      news.textContent = onRead(text);
      dialog.animate({ outline: ["8px solid var(--ring)", "8px solid transparent"] }, 600);
    }
  } catch (error) {
    news.remove();
    video.replaceWith(trouble(t, CAUSES[/** @type {Error} */ (error).name]?.() ?? error));
  } finally {
    for (const track of camera?.getTracks() ?? []) track.stop();
  }
}

/** @param {HTMLVideoElement} video */
function frameOf(video) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) =>
    Math.round(side * scale),
  );
  if (width === 0) return undefined;
  const pen = html("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  pen?.drawImage(video, 0, 0, width, height);
  return pen?.getImageData(0, 0, width, height);
}
