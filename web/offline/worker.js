// The site's service worker. It holds one whole release and answers from that alone, so a page
// never meets the script of another. The build puts RELEASE above this: each file with its SHA-256.

const worker = /** @type {import("./types.js").WorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several books may share an origin.
const FAMILY = `algonote-site ${scope}`;
const CACHE = `${FAMILY} ${RELEASE.id}`;
const AT_ONCE = 4;
/** The kernel and JupyterLab. They are kept as they are used, or all if page.js has made the cache WHOLE. */
const ON_USE = new Set(RELEASE.onUse);
const WHOLE = `algonote-whole ${scope}`;

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlier().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "keep all" ? keepRest() : takeOver(event.data === "take over")));
worker.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  const name = fileAt(url);
  if (name && method === "GET" && !headers.has("range")) event.respondWith(answer(event, name));
});

/**
 * The file of this release that an address means. Some hosts drop .html from addresses.
 * @param {string} address
 */
function fileAt(address) {
  if (!address.startsWith(scope)) return undefined;
  try {
    const path = decodeURIComponent(new URL(address).pathname.slice(new URL(scope).pathname.length));
    return [path, `${path}.html`, path.replace(/(^|\/)$/, "$1index.html")].find((name) => Object.hasOwn(RELEASE.files, name));
  } catch {
    return undefined;
  }
}

/**
 * No two contents share an address, here or in a cache on the way.
 * @param {string} name
 */
function addressOf(name) {
  return `${scope}${name.split("/").map(encodeURIComponent).join("/")}?sha256=${RELEASE.files[name]}`;
}

/** Fails unless every file is there. Another try goes on from what this one kept. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const progress = new BroadcastChannel(FAMILY);
  const names = Object.keys(RELEASE.files);
  const isWhole = await caches.has(WHOLE);
  const pending = names.values();
  let done = 0;
  const keepNext = async () => {
    for (const name of pending) {
      const content = (await caches.match(addressOf(name))) ?? (ON_USE.has(name) && !isWhole ? undefined : await download(name));
      if (content) await cache.put(addressOf(name), content);
      progress.postMessage(Math.floor((100 * ++done) / names.length));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
}

async function keepRest() {
  const news = await keepAll().then(() => "kept", () => "failed");
  new BroadcastChannel(FAMILY).postMessage(news);
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function keepOnUse(request, name) {
  // The kernel keeps its own files, and shows them arriving. Otherwise the host may have gone on to another release.
  const content = name.endsWith(".bin") ? undefined : await download(name).catch(() => undefined);
  if (!content) return fetch(request);
  await (await caches.open(CACHE)).put(addressOf(name), content.clone()).catch(() => {});
  return content;
}

/**
 * Refuses another release's file, as a host has while it is being updated.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(addressOf(name), { cache: "no-store" });
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (found !== RELEASE.files[name]) throw new Error(`${name} is not of this release`);
  // A new response, since one that was redirected cannot answer for a page.
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** Caches are listed oldest first. A later one belongs to a release that is on its way. */
async function dropEarlier() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${FAMILY} `));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** @param {boolean} isAsked */
async function takeOver(isAsked) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (isAsked || pages.filter((page) => page.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/**
 * @param {import("./types.js").FetchEvent} event
 * @param {string} name
 */
async function answer({ request, clientId }, name) {
  const isPage = request.mode === "navigate";
  const asker = isPage ? undefined : await worker.clients.get(clientId);
  // A page that this release lacks came from the host, and so must its scripts.
  if (asker?.type === "window" && asker.url.startsWith(scope) && !fileAt(asker.url)) return fetch(request);
  const kept = await caches.match(addressOf(name), { cacheName: CACHE });
  if (kept) return kept;
  if (ON_USE.has(name)) return keepOnUse(request, name);
  if (!isPage) return download(name);
  // The files were removed behind our back. The page opens again, as on a site never saved.
  await worker.registration.unregister();
  return new Response("", { headers: { "Content-Type": "text/html", Refresh: "0" } });
}
