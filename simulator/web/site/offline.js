// The service worker. It keeps one whole build, for when the server cannot be reached.
// The build puts BUILD above: its version, its game's folder, and the hash of each file.

const PATIENCE_MS = 3000;
const HOME = registration.scope;
const CACHE_PREFIX = `pocketmaze ${HOME} `; // a host may have several copies of the game
const CACHE = CACHE_PREFIX + BUILD.version;

// If any file is missing or is another build's, this fails, and the last whole build stays.
async function keepBuild() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD.game)) throw new Error("another build's page");
  const cache = await caches.open(CACHE);
  const files = Object.entries(BUILD.files);
  await cache.addAll(files.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })));
  await cache.put(HOME, page);
  await skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

// The server is asked first, so a player who is online always gets its latest build.
async function answer(request, path) {
  const kept = await caches.match(HOME + path, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (path.startsWith(BUILD.game)) return kept; // these never change
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(HOME, "").replace(/^index\.html$/, "");
  if (path === "" || Object.hasOwn(BUILD.files, path)) event.respondWith(answer(event.request, path));
});
