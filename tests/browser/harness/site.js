// The published site, built into a temporary folder and served under a path prefix.
import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { NOTEBOOKS, run, temporaryFolder } from "./checkout.js";

const PREFIX = "/어느 학교/book/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Builds the site of a folder of notebooks, by default the book's, and serves it. Languages, commands and the kernel are slow to build. */
export function startSite(notebooks = NOTEBOOKS, { languages = "none", systems = "none", kernel = "no" } = {}) {
  return buildAndServe((folder) => run("site", "--dir", notebooks, "--output", folder, "--languages", languages, "--systems", systems, "--kernel", kernel));
}

/** The book's lessons with their saved outputs, as a first preview shows them. No notebook is executed, and the problems' pages are empty. */
export function startSavedSite() {
  return buildAndServe((folder) => run("exec", "python", "-X", "utf8", path.join(import.meta.dirname, "saved_site.py"), folder));
}

async function buildAndServe(build) {
  const home = temporaryFolder();
  const folder = path.join(home, "site");
  await build(folder);
  const server = await serve(folder);
  return {
    /** The front page's address, ending in a slash. */
    url: server.url,
    folder,
    async stop() {
      server.stop();
      await rm(home, { recursive: true });
    },
  };
}

/** The book's site that run.js built for all tests, which none may change; or else one of its own. */
export async function sharedSite() {
  return process.env.SHARED_SITE ? { ...JSON.parse(process.env.SHARED_SITE), stop() {} } : startSite();
}

export async function drawEveryFigure(page) {
  await page.locator("main details:not(.algo-figure *)").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await page.waitForFunction(() => !document.querySelector(".algo-figure:not([data-state=ready])"));
}

/** Serves folder as the plainest static host would. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const wanted = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    const file = path.join(folder, path.normalize(`/${wanted.slice(PREFIX.length)}`.replace(/\/$/, "/index.html")));
    const content = wanted.startsWith(PREFIX) && (await readFile(file).catch(() => null));
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "Content-Type": type }).end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: new URL(PREFIX, `http://127.0.0.1:${server.address().port}`).href,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
