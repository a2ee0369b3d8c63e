// The page's side of the service worker: registering it, and moving to a new release.
import { loaded } from "../engine/load.js";
import { t } from "../words/page.js";

/** Lets the page finish drawing before the rest of the site is fetched. */
const SETTLING_MS = 500;
/** The longest that a page ignores the player while a new release takes over. */
const HANDOVER_MS = 3000;

/** Service workers may be missing or forbidden, and the site plays without one. */
export function keepOffline() {
  moveToWaitingRelease().catch(() => {});
  loaded.then(() => setTimeout(() => register().catch(() => {}), SETTLING_MS));
}

async function register() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  for (const worker of [registration.installing, registration.waiting, registration.active])
    worker?.postMessage({ language: t.code });
  // An installed app can stay open for weeks with no navigation to look for a release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Runs only as a page opens, when a reload loses nothing. */
async function moveToWaitingRelease() {
  const workers = navigator.serviceWorker;
  const { controller } = workers;
  // A copy of the site in a folder above this one may be in control.
  if (controller?.scriptURL !== new URL("service-worker.js", location.href).href) return;
  if (!(await workers.getRegistration())?.waiting) return;

  document.body.inert = true;
  const hasMoved = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(false);
    setTimeout(resolve, HANDOVER_MS, false);
    workers.addEventListener("controllerchange", () => resolve(true));
    controller.postMessage("hand-over", [port2]);
  });
  if (hasMoved) location.reload();
  else document.body.inert = false;
}
