// dist/service-worker.js: serves one whole release from its own cache. See docs/architecture.md.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** TypeScript cannot hold the types of a page and of a worker at once. */
const worker = /** @type {any} */ (self);

const LULL_MS = 300;
let requestCount = 0;

const release = new PrecacheController();
release.precache(RELEASE_FILES);
serve(release);

/** Each has a cache of its own, which exists once a page has asked for that language. */
const languages = Object.entries(LANGUAGE_FILES).map(([code, files]) => {
  const cacheName = `${worker.registration.scope}-${code}`;
  const kept = new PrecacheController({ cacheName });
  kept.addToCacheList(files);
  serve(kept);
  return { code, cacheName, kept };
});
/** @type {Promise<unknown> | undefined} */
let keeping;

for (const stage of /** @type {const} */ (["install", "activate"]))
  worker.addEventListener(stage, (/** @type {any} */ event) =>
    event.waitUntil(
      languagesInUse().then((used) => Promise.all(used.map(({ kept }) => kept[stage](event)))),
    ),
  );

async function languagesInUse() {
  const names = await caches.keys();
  const used = languages.filter(({ cacheName }) => names.includes(cacheName));
  // A release from before there were languages was used in English.
  const isFromEnglishAlone =
    used.length === 0 && worker.registration.installing && worker.registration.active;
  return isFromEnglishAlone ? languages.filter(({ code }) => code === "en") : used;
}

// The page of a first visit may lose its network before it loads its next part.
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(Promise.allSettled([keeping]).then(() => worker.clients.claim())),
);

worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "hand-over") event.waitUntil(handOver(event.source.id, event.ports[0]));
  const wanted = languages.find(({ code }) => code === event.data?.language);
  // Workbox fills a cache only for what it takes to be an installation.
  const installation = { type: "install", waitUntil: event.waitUntil.bind(event) };
  if (wanted) keeping = wanted.kept.install(installation);
});

/** @param {PrecacheController} files */
function serve(files) {
  const cached = new PrecacheRoute(files, { ignoreURLParametersMatching: [/.*/] });
  const isLoopback = ["127.0.0.1", "localhost"].includes(location.hostname);
  registerRoute(cached.match, async (options) => {
    requestCount++;
    const live = isLoopback && (await fromLiveServer(options.request));
    return live || cached.handler.handle(options);
  });
}

/**
 * `npm start` marks its replies, and they beat the cache.
 * @param {Request} request
 */
async function fromLiveServer(request) {
  const response = await fetch(request.url, { cache: "no-store" }).catch(() => undefined);
  if (response?.headers.has("Lights-Out-Live")) return response;
  await response?.body?.cancel();
}

/**
 * Gives way to the waiting release, unless another page still needs this one.
 * @param {string} askerId
 * @param {MessagePort} reply
 */
async function handOver(askerId, reply) {
  await lull();
  /** @type {{ id: string }[]} */
  const pages = await worker.clients.matchAll();
  const isAlone = pages.every(({ id }) => id === askerId);
  if (isAlone) worker.registration.waiting?.postMessage("take-over");
  else reply.postMessage("in-use");
}

/** In Chrome, a request that arrives as the old worker stops revives it, and stalls the handover. */
async function lull() {
  for (let seen; seen !== requestCount; ) {
    seen = requestCount;
    await new Promise((resolve) => setTimeout(resolve, LULL_MS));
  }
}
