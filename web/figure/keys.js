// Gives a figure's keys to its player or its board, wherever in the figure the reader last clicked.

/**
 * @typedef {object} KeyUser
 * @property {boolean} takesKeys
 * @property {(event: KeyboardEvent) => void} handleKey prevents the default of a key that it used
 */

const INPUTS = "input, select, textarea";

/**
 * @param {HTMLElement} root
 * @param {KeyUser[]} users
 */
export function routeKeys(root, users) {
  root.tabIndex = -1;
  // Code and charts have uses for the arrows too, but only when reached by Tab.
  root.addEventListener("click", ({ target }) => {
    const keepsFocus = /** @type {Element} */ (target).closest(`${INPUTS}, label, button, summary, .algo-table, [data-touch]:not([data-touch=none])`);
    if (!keepsFocus && users.some((user) => user.takesKeys)) root.focus({ preventScroll: true });
  });
  root.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.key === "Escape" || (event.shiftKey && event.key === "Enter")) return;
    // JupyterLab would take plain keys for its own shortcuts, such as deleting the cell.
    event.stopPropagation();
    const usedByTarget = event.key === " " ? "button, summary, select, textarea, input:not([type=range])" : `${INPUTS}, .algo-scroll`;
    if (/** @type {Element} */ (event.target).matches(usedByTarget)) return;
    for (const user of users) {
      if (user.takesKeys && !event.defaultPrevented) user.handleKey(event);
    }
  });
}
