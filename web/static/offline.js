// The service worker. It keeps a page only once all its assets are here, so what it shows is always whole.
// The build puts the release's name and pages before this line.

const PREFIX = `robin-hound ${registration.scope} `;
const KEPT = PREFIX + RELEASE.name;
const PATIENCE = 3000; // milliseconds for a network that is there but does not answer
const ASSETS = /assets\/[0-9a-f]{16}\.\w+/g; // each is named by the start of its hash
const addressOf = (file) => new URL(file, registration.scope).href;
const pages = RELEASE.pages.map(addressOf);

/** Without the mark of a redirect, with which a browser would refuse it as a page. */
const copyOf = (answer, body) => new Response(body, { headers: { "Content-Type": answer.headers.get("Content-Type") } });

async function hashOf(bytes) {
  const hash = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return hash.getBigUint64(0).toString(16).padStart(16, "0");
}

async function keepAsset(cache, address) {
  if (await cache.match(address)) return;
  // An earlier release may have it. The browser's own cache may hold one that was cut short.
  const sources = [() => caches.match(address), () => fetch(address), () => fetch(address, { cache: "reload" })];
  for (const source of sources) {
    const answer = await source();
    const bytes = await answer?.arrayBuffer();
    if (bytes && address.includes(await hashOf(bytes))) return cache.put(address, copyOf(answer, bytes));
  }
  throw new Error(`${address} has not arrived whole`);
}

async function keepPage(address) {
  const answer = await fetch(address, { cache: "no-cache" });
  const text = await answer.text();
  const assets = [...new Set(text.match(ASSETS))].map(addressOf);
  const isWhole = !address.endsWith(".html") || (assets.length > 0 && text.includes("</html>"));
  if (!answer.ok || !isWhole) throw new Error(`${address} has not arrived whole`);
  const cache = await caches.open(KEPT);
  await Promise.all(assets.map((asset) => keepAsset(cache, asset)));
  await cache.put(address, copyOf(answer, text));
}

async function install() {
  // One by one, as they share most of their assets.
  for (const page of pages) await keepPage(page);
  await skipWaiting();
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== KEPT);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

async function keptOrFetched(address, request) {
  return (await caches.match(address, { cacheName: KEPT })) ?? fetch(request);
}

/** A new release shows at once if it arrives in time, and otherwise at the next visit. */
async function newestPage(address, event) {
  const renewing = keepPage(address).catch(console.warn);
  event.waitUntil(renewing);
  await Promise.race([renewing, new Promise((done) => setTimeout(done, PATIENCE))]);
  return keptOrFetched(address, event.request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const address = event.request.url.replace(/[?#].*/, "");
  // Some hosts redirect `x.html` to `x`.
  const page = [address, `${address}.html`, `${address}index.html`].find((each) => pages.includes(each));
  if (page) event.respondWith(newestPage(page, event));
  else if (address.startsWith(addressOf("assets/"))) event.respondWith(keptOrFetched(address, event.request));
});
