// The entry of algonote.js: it brings every <algo-figure> on the page to life.
import { isFromJupyter, script, scriptAddress } from "./assets.js";
import { element, prefersStillness } from "./dom.js";
import { engine } from "./engine.js";
import { Figure } from "./figure.js";
import { followLinks } from "./link.js";
import { isOutdated, UPDATED } from "./updates.js";

const NEWEST_VERSION = 1;
const hasLinks = "links" in script.dataset;

/** @type {Set<Figure>} */
const shown = new Set();

/** Figures start one task at a time, so the first shows before the last is drawn. */
let starting = Promise.resolve();

class FigureElement extends HTMLElement {
  /** @type {Figure | undefined} */
  figure;
  #updated = element("p", { class: "algo-caveat", role: "status" }, UPDATED);

  #noticeUpdate = async () => {
    // At the end, so that no control moves from under the pointer.
    if (await isOutdated()) this.append(this.#updated);
  };

  connectedCallback() {
    for (const type of ["pointerdown", "focusin"]) this.addEventListener(type, this.#noticeUpdate);
    starting = starting.then(() => {
      if (this.isConnected) this.#start();
      return new Promise((resolve) => setTimeout(resolve));
    });
  }

  disconnectedCallback() {
    if (!this.figure) return;
    shown.delete(this.figure);
    this.figure.release();
  }

  #start() {
    void this.#noticeUpdate();
    try {
      this.figure ??= new Figure(this, this.#savedView(), hasLinks);
      this.figure.draw();
      shown.add(this.figure);
      // A link is to one step.
      if (this.closest("[data-autoplay]") && !prefersStillness() && !location.hash.startsWith("#figure=")) this.figure.playInSight();
    } catch (error) {
      const reason = error instanceof Error ? error.message : error;
      this.dataset.state = "error";
      this.append(element("p", { class: "algo-error", role: "alert" }, `그림을 그릴 수 없습니다. ${reason}`));
    }
  }

  /** @returns {import("./view.js").View} */
  #savedView() {
    const view = JSON.parse(this.querySelector("script")?.textContent ?? "");
    if (view.version > NEWEST_VERSION) throw new Error("더 새로운 판의 알고노트로 저장한 그림입니다. 알고노트를 업데이트하고 페이지를 새로 고치세요.");
    return view;
  }
}

function start() {
  if (customElements.get("algo-figure")) return;
  document.head.append(element("style", {}, STYLE_SHEET));
  engine.addEventListener("load", () => shown.forEach((figure) => figure.forgetEngineFailure()));
  customElements.define("algo-figure", FigureElement);

  // A canvas does not follow CSS variables, so a new theme needs a new drawing.
  const theme = () => getComputedStyle(document.body).getPropertyValue("--algo-paper");
  let drawnTheme = theme();
  const followTheme = () => {
    if (theme() === drawnTheme) return;
    drawnTheme = theme();
    for (const figure of shown) figure.draw();
  };
  new MutationObserver(followTheme).observe(document.body, { attributeFilter: ["class", "data-jp-theme-light"] });
  matchMedia("print").addEventListener("change", followTheme); // paper is light

  if (hasLinks) {
    void starting.then(() => followLinks((root) => (root instanceof FigureElement ? root.figure : undefined)));
  }
}

// Older notebooks load a fixed address, so this copy may be from a cache. It only fetches today's.
if (isFromJupyter && !new URL(script.src).search) document.head.append(element("script", { src: scriptAddress("algonote.js") }));
// An element that is still being parsed has no children yet.
else if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
