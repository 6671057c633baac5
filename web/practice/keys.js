// The names under which the reader's work is stored. They outlive releases: read these for ever.

/** Later versions of the records only added kinds of key, so the keys are still those of the first. */
const VERSION = 1;

/**
 * A key is this, then its kind, its problem and its language or else its id, with spaces between.
 * @param {URL} site The path keeps apart the sites of one host.
 */
export function keyPrefix(site) {
  return `algonote.practice.${VERSION} ${site.pathname} `;
}
