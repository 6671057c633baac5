// Quarto's search box, with matching that suits Korean: spaces and particles need not agree.
(() => {
  const PARTICLE = /(?<=\S{2})(에서는|으로는|에서|으로|이란|에는|부터|까지|[은는이가을를의에와과도로란만])$/;
  const CREDITS = "출처";
  const SNIPPET = { before: 30, after: 130 };

  /** @typedef {{ href: string, title: string, section: string, text: string }} Entry */

  /** @param {string} word */
  function spelling(word) {
    const letters = [...word].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
    // Two letters with a space between them are too often parts of other words.
    return letters.join(/^[가-힣]{3,}$/.test(word) ? " ?" : "");
  }

  /** @param {string} word */
  function pattern(word) {
    return `(?:${spelling(word)}|${spelling(word.replace(PARTICLE, ""))})`;
  }

  /**
   * @param {string} text
   * @param {string} source
   */
  function matches(text, source) {
    return [...text.matchAll(new RegExp(source, "gi"))];
  }

  /**
   * Zero unless the entry or its page's title has every word.
   * @param {Entry} entry
   * @param {string[]} words
   */
  function score({ title, section, text }, words) {
    if (!words.every((word) => matches(`${title}\n${section}\n${text}`, word).length)) return 0;
    /** @param {string} word */
    const weight = (word) =>
      (matches(section, word).length ? 6 : 0) +
      (matches(title, word).length ? (section ? 2 : 12) : 0) +
      Math.log2(1 + matches(text, word).length);
    const phrase = words.join(" ?");
    const total = [...words, phrase, phrase].reduce((sum, word) => sum + weight(word), 0);
    return section === CREDITS ? total / 1000 : total;
  }

  /** @param {string} text */
  function escaped(text) {
    return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  }

  /**
   * @param {Entry} entry
   * @param {string[]} words
   * @returns {Entry} with markup for its text, as Quarto shows it
   */
  function result(entry, words) {
    const any = words.join("|");
    const [hit] = [...matches(entry.text, words.join(" ?")), ...matches(entry.text, any)];
    const at = hit?.index ?? 0;
    const start = at > SNIPPET.before ? entry.text.lastIndexOf(" ", at - SNIPPET.before) + 1 : 0;
    const end = at + SNIPPET.after;
    const marked = entry.text
      .slice(start, end)
      .split(new RegExp(`(${any})`, "i"))
      .map((part, i) => (i % 2 ? `<mark class="search-match">${escaped(part)}</mark>` : escaped(part)));
    // The page highlights q, so it is spelled as the page has it.
    const q = (hit ?? matches(entry.section || entry.title, any)[0])?.[0] ?? "";
    return {
      ...entry,
      href: entry.href.replace("#", `?q=${encodeURIComponent(q)}#`),
      text: `${start ? "…" : ""}${marked.join("")}${end < entry.text.length ? "…" : ""}`,
    };
  }

  /** @type {Promise<Entry[]> | undefined} */
  let index;
  const indexAddress = new URL("search.json", /** @type {HTMLScriptElement} */ (document.currentScript).src);

  // These replace the global functions of the same names in quarto-search.js.
  Object.assign(window, {
    readSearchData() {
      index ??= fetch(indexAddress).then((response) => response.json());
      index.catch(() => (index = undefined));
      return index;
    },

    /**
     * @param {string} query
     * @param {Entry[]} entries
     * @param {{ limit: number }} options
     */
    fuseSearch(query, entries, { limit }) {
      const words = query.normalize().split(/\s+/).filter(Boolean).map(pattern);
      if (!words.length) return [];
      return entries
        .map((entry) => ({ entry, points: score(entry, words) }))
        .filter(({ points }) => points > 0)
        .sort((a, b) => b.points - a.points)
        .slice(0, limit)
        .map(({ entry }) => result(entry, words));
    },
  });
})();
