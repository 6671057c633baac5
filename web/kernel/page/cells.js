// The entry of cells.js: it lets a reader edit and run the cells of a lesson's page.
import { element } from "../../figure/dom.js";
import { records } from "../../practice/records.js";
import { onSite } from "../../practice/site.js";
import { Toolchain } from "../building/toolchain.js";
import { digest } from "../digest.js";
import { Kernel } from "../kernel.js";
import { fetchData } from "../published.js";
import { CellView } from "./cell.js";
import { Edit } from "./edit.js";
import { FolderInMemory } from "./folder.js";
import { CELL, draftedCells } from "./names.js";

/**
 * @typedef {object} Written A code cell of the notebook, as scripts/book/website/cells.py lists it.
 * @property {string} [id]
 * @property {string} source
 * @property {boolean} [needsHidden] it cannot run without code that is not published
 * @property {boolean} [isBroken] it does not compile, and so declares nothing
 */

const page = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.page ?? "";
const toolchain = new Toolchain(onSite("kernel/"));
const folder = new FolderInMemory(fetchData);

async function start() {
  /** @type {Written[]} */
  const written = await (await fetch(onSite(`kernel/pages/${encodeURIComponent(page)}.json`), { cache: "no-cache" })).json();
  const ids = written.map(({ id, source }, place) => id ?? `${digest(source)}-${written.slice(0, place).filter((each) => each.source === source).length}`);
  const edits = written.map((cell, place) => new Edit({ problem: `${page}#${ids[place]}`, language: CELL }, cell));
  document.head.append(element("style", {}, STYLE_SHEET));

  /** @type {Map<string, CellView>} */
  const views = new Map();
  for (const root of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".algo-cell"))) {
    const place = Number(root.dataset.place);
    /** @type {import("./cell.js").Runner} */
    const runner = {
      prepare: () => toolchain.prepare(),
      // Each run starts from the cells above as they stand now, so no order of running can confuse it.
      run: (cell, watch) => new Kernel(toolchain, folder).execute(cell, watch, edits.slice(0, place).map((edit, i) => ({ name: String(i), source: edit.declaring }))),
      find: (name) => views.get(name),
    };
    views.set(String(place), new CellView(root, String(place), edits[place], runner));
  }
  showOrphans(new Set([...views.keys()].map((place) => ids[Number(place)])));
}

/**
 * A new release may no longer have a cell that the reader edited.
 * @param {Set<string>} shown
 */
function showOrphans(shown) {
  const texts = draftedCells(onSite(""), page).flatMap((id) => (!shown.has(id) && records.draft({ problem: `${page}#${id}`, language: CELL })?.text) || []);
  if (texts.length === 0) return;
  const summary = element("summary", {}, `새 판에 없는 셀에서 내가 고친 코드 ${texts.length}개`);
  document.querySelector("#title-block-header")?.after(element("details", { class: "algo-cell-orphans" }, summary, ...texts.map((text) => element("pre", { tabindex: 0 }, text))));
}

dispatchEvent(new CustomEvent("algonote-cells", { detail: start() }));
