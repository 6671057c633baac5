// Links that carry a figure's parameters: #figure=PLACE&n=5&step=7&of=NAME.
// A field fold.N holds the branches that the reader opened or closed in panel N.
// The name comes last, so a link that was cut short no longer matches its figure.
import { element } from "./dom.js";

/** @typedef {import("./figure.js").Figure} Figure */

export const DAMAGED_LINK = "링크가 손상되어 기본값으로 보여 드립니다.";

const FOLD = "fold.";

// Safari refuses to rewrite the address many times a second.
const REWRITE_MS = 400;

/** @type {{figure: Figure, hash: string} | undefined} the last link that was in the address bar */
let addressed;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rewriting;

/** @returns {Element[]} */
function roots() {
  // A practice panel's verdicts come and go, and must not move the others.
  return [...document.querySelectorAll("algo-figure:not(.algo-practice *)")];
}

/**
 * An author's figure goes by its title, which outlasts edits to its cell.
 * @param {Figure} figure
 * @returns {string | undefined}
 */
function nameOf({ savedView: { program, figure, title } }) {
  if (!program) return figure;
  const hash = new TextEncoder().encode(title).reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
  return `own-${hash.toString(36)}`;
}

/**
 * @param {Figure} figure
 * @param {string} hash
 */
function setAddress(figure, hash) {
  history.replaceState({ isFollowed: true }, "", hash);
  addressed = { figure, hash: location.hash };
}

/**
 * @param {Figure} figure
 * @returns {string}
 */
function hashOf(figure) {
  const place = String(roots().indexOf(figure.root) + 1);
  const folds = Object.entries(figure.folds).map(([panel, paths]) => [FOLD + panel, paths]);
  return `#${new URLSearchParams([["figure", place], ...Object.entries(figure.view.params ?? {}), ...folds, ["of", nameOf(figure) ?? ""]])}`;
}

function rewriteAddress() {
  if (rewriting && addressed?.hash === location.hash) setAddress(addressed.figure, hashOf(addressed.figure));
  clearTimeout(rewriting);
  rewriting = undefined;
}

/**
 * While the address is a figure's link it follows the figure, so coming back from another page loses nothing.
 * @param {Figure} figure
 */
export function keepAddress(figure) {
  if (addressed?.figure === figure) rewriting ??= setTimeout(rewriteAddress, REWRITE_MS);
}

/**
 * Puts the figure's link in the address bar and on the clipboard.
 * @param {Figure} figure
 */
export async function shareLink(figure) {
  setAddress(figure, hashOf(figure));
  try {
    await navigator.clipboard.writeText(location.href);
    figure.notify("지금 보이는 그림의 링크를 복사했습니다.");
  } catch {
    figure.notify("주소 표시줄의 주소가 지금 보이는 그림의 링크입니다.");
  }
}

/**
 * Shows what the page's address asks for, now and whenever it changes.
 * @param {(root: Element | undefined) => Figure | undefined} figureOf
 */
export function followLinks(figureOf) {
  const follow = () => {
    if (!location.hash.startsWith("#figure=")) return;
    // By position, as an author's control may itself be called "figure" or "of".
    const fields = [...new URLSearchParams(location.hash.slice(1))];
    const place = fields.shift()?.[1];
    const last = fields.findLastIndex(([key]) => key === "of");
    const name = last < 0 ? undefined : fields.splice(last, 1)[0]?.[1];
    const figures = roots().map(figureOf);
    const placed = figures[Number(place) - 1];
    // A figure may have moved since the link was made.
    const named = [placed, ...figures].find((figure) => name && figure && nameOf(figure) === name);
    const figure = named ?? placed ?? figures[0];
    if (!figure) return document.querySelector("main")?.prepend(element("p", { role: "status" }, DAMAGED_LINK));
    // Back and Forward lead to links that were followed before, and undo no work.
    const keepsWork = history.state?.isFollowed && figure.isChanged;
    setAddress(figure, location.hash);
    figure.root.scrollIntoView();
    const params = fields.filter(([key]) => !key.startsWith(FOLD));
    const folds = fields.filter(([key]) => key.startsWith(FOLD)).map(([key, paths]) => [key.slice(FOLD.length), paths]);
    if (keepsWork) keepAddress(figure);
    else figure.restore(named && Object.fromEntries(params), Object.fromEntries(folds));
  };
  addEventListener("hashchange", follow);
  // The click may leave the page.
  addEventListener("click", rewriteAddress, { capture: true });
  follow();
}
