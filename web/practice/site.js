// Where the site is. Its scripts for practice stand in a folder at its root.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

/**
 * @param {string} path from the site's root
 * @returns {URL}
 */
export function onSite(path) {
  return new URL(`../${path}`, script.src);
}
