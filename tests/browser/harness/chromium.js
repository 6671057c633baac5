// Starts Chromium, and opens pages that can reach nothing but this machine.
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
// The whole browser spends a second of the processor on each new window, and this a tenth.
const SHELL = "chromium-headless-shell";
// In the shell, only the crash handler turns WebAssembly's read past its memory into a trap. It uploads nothing.
const TRAPS = ["--enable-crash-reporter", `--crash-dumps-dir=${path.join(tmpdir(), "algonote-crashes")}`];
// A test closes its page before optimising the compilers pays, so only the hottest WebAssembly is optimised. Benchmarks keep the default.
const TIERING = process.env.NODE_TEST_CONTEXT ? ["--js-flags=--wasm-tiering-budget=2000000000"] : [];

/** The path in CHROMIUM, or else the first Chromium on PATH. */
export function findChromium({ isWhole = false } = {}) {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = (isWhole ? NAMES : [SHELL, ...NAMES]).flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : candidates).find(existsSync);
}

/** Only the whole browser, with isWhole, can install a site as an app. */
export function launchChromium(options) {
  const executablePath = findChromium(options);
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      ...TIERING,
      ...(/headless[-_]shell/.test(executablePath) ? TRAPS : []),
      // Unlike request routing, this covers workers and sockets and leaves the cache on.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/**
 * A page in a context of its own; options are Playwright's for a context.
 * page.foreignRequests lists what it asked other hosts for, page.errors its uncaught errors.
 */
export async function newPage(browser, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: "block", ...options });
  page.setDefaultTimeout(60_000);
  page.foreignRequests = [];
  page.errors = [];
  page.context().on("request", (request) => {
    const { hostname } = new URL(request.url());
    if (hostname && hostname !== "127.0.0.1") page.foreignRequests.push(request.url());
  });
  page.on("pageerror", (error) => page.errors.push(error.message));
  return page;
}

/** Scrolls to a figure, or to the first one inside scope, and waits until it is drawn. */
export async function drawnFigure(scope) {
  const figure = scope.locator(".algo-figure").or(scope.locator(":scope.algo-figure")).first();
  await figure.scrollIntoViewIfNeeded();
  await figure.locator(":scope[data-state=ready] :is(canvas, svg)").first().waitFor();
  return figure;
}

/** Moves the first unfolded slider inside scope one notch, and returns its figure's text before and after. */
export async function moveSlider(scope) {
  const slider = scope.locator(".algo-figure input[type=range]:not(.algo-more *)").first();
  const figure = slider.locator("xpath=ancestor::algo-figure");
  const before = await figure.textContent();
  const isAtEnd = await slider.evaluate((input) => input.value === input.max);
  await slider.press(isAtEnd ? "ArrowLeft" : "ArrowRight");
  await figure.locator(":scope:not([data-state=busy])").waitFor();
  const after = await figure.textContent();
  if ((await figure.getAttribute("data-state")) !== "ready") throw new Error(await figure.innerText());
  return { before, after };
}
