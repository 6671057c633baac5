// Inlined in a page with code cells. It adds their buttons, and fetches the rest only for a reader who presses one or has edits here.
import { draftedCells } from "./names.js";

const { cells: src = "", page = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
/** @type {Promise<unknown> | undefined} */
let loading;

function load() {
  return (loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src, onerror: reject });
    script.dataset.page = page;
    addEventListener("algonote-cells", (event) => /** @type {CustomEvent} */ (event).detail.then(resolve, reject), { once: true });
    document.head.append(script);
  }));
}

for (const cell of document.querySelectorAll(".algo-cell")) {
  const bar = Object.assign(document.createElement("div"), { className: "algo-cell-bar" });
  bar.innerHTML = '<span role="status"></span><button>고치기</button><button>실행</button><button disabled>되돌리기</button>';
  const [status] = bar.children;
  // cells.js takes the bar over.
  bar.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    status.textContent = "준비하고 있습니다.";
    load().then(
      () => target.click(),
      () => {
        loading = undefined;
        status.textContent = "연결을 확인하고 다시 눌러 보세요.";
      },
    );
  };
  cell.prepend(bar);
}
if (draftedCells(new URL(".", location.href), page).length > 0) load().catch(() => (loading = undefined));
