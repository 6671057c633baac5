// Links that carry a figure's parameters: #figure=PLACE&n=5&step=7&of=NAME.
// The name comes last, so a link that was cut short no longer matches its figure.
import { element } from "./dom.js";

/** @typedef {import("./figure.js").Figure} Figure */

const DAMAGED = "링크가 손상되어 기본값으로 보여 드립니다.";

/** @returns {Element[]} */
function roots() {
  return [...document.querySelectorAll("algo-figure")];
}

/**
 * Puts the figure's link in the address bar and on the clipboard.
 * @param {Figure} figure
 */
export async function shareLink(figure) {
  const place = String(roots().indexOf(figure.root) + 1);
  const fields = new URLSearchParams({ figure: place, ...figure.view.params, of: figure.view.figure ?? "" });
  history.replaceState(null, "", `#${fields}`);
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
  const follow = async () => {
    if (!location.hash.startsWith("#figure=")) return;
    const { figure: place, of: name, ...params } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const figures = roots().map(figureOf);
    const placed = figures[Number(place) - 1];
    // A figure may have moved since the link was made.
    const named = [placed, ...figures].find((figure) => name && figure?.view.figure === name);
    const figure = named ?? placed ?? figures[0];
    if (!figure) return document.querySelector("main")?.prepend(element("p", { role: "status" }, DAMAGED));
    figure.root.scrollIntoView();
    try {
      figure.notify(named && (await named.restore(params)) ? "" : DAMAGED);
    } catch (error) {
      figure.notify(error instanceof Error ? error.message : DAMAGED);
    }
  };
  addEventListener("hashchange", follow);
  void follow();
}
