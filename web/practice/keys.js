// The names under which the reader's work is stored. They outlive releases: read these for ever.

export const VERSION = 1;

/**
 * A key is this, then its kind, its problem and its language, with spaces between.
 * @param {URL} site The path keeps apart the sites of one host.
 */
export function keyPrefix(site) {
  return `algonote.practice.${VERSION} ${site.pathname} `;
}
