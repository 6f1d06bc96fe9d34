// The service worker. It keeps one release whole, and the build puts that release's name and files before this line.

const PREFIX = `robin-hound ${registration.scope} `;
const KEPT = PREFIX + RELEASE.name;
const PATIENCE = 3000; // milliseconds for a network that is there but does not answer
const addresses = new Set(RELEASE.files.map((file) => new URL(file, registration.scope).href));
const isPage = (address) => !address.includes("/assets/"); // an asset's name changes with its content

addEventListener("install", (event) => {
  const requests = [...addresses].map((address) => new Request(address, { cache: isPage(address) ? "reload" : "default" }));
  event.waitUntil(caches.open(KEPT).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== KEPT);
  await Promise.all([...earlier.map((name) => caches.delete(name)), clients.claim()]);
}

addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** A page comes from the network if it can, so that a new release shows at the next visit. */
async function respond(request, address) {
  const kept = await caches.match(address, { cacheName: KEPT });
  if (!kept) return fetch(request);
  if (!isPage(address)) return kept;
  const fresh = fetch(address, { cache: "no-cache" }).then((answer) => (answer.ok && !answer.redirected ? answer : kept), () => kept);
  return Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE, kept))]);
}

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && addresses.has(address)) event.respondWith(respond(event.request, address));
});
