// Quarto's search box, with matching that suits Korean: spaces, punctuation and particles need not agree.
(() => {
  const PARTICLE = /(?<=\S{2})(에서는|으로는|에서|으로|이란|에는|부터|까지|[은는이가을를의에와과도로란만])$/;
  const LETTERS = /[\p{L}\p{N}+#]/gu;
  const RUNS = /\d+|[a-z+#]+|[가-힣]+/g;
  // With Unicode's classes here, compiling a query takes seconds.
  const GAP = "[^0-9a-z가-힣]{0,2}";
  const CREDITS = "출처";
  const SNIPPET = { before: 30, after: 130 };
  const LONGEST_QUERY = 60;

  /** @typedef {{ names: string[], page?: string }} Synonyms A term of the glossary, and the page that teaches it. */
  /** @typedef {{ href: string, title: string, section: string, text: string, terms?: Synonyms[] }} Entry */
  /** @typedef {{ source: string, page?: string }} Term A part of the query, as a regular expression. */

  /** @param {string} words */
  function spelling(words) {
    const letters = (words.match(LETTERS) ?? []).map((letter) => letter.replace("+", "\\+"));
    const start = /^\d/.test(words) ? "(?<!\\d)" : /^[a-z]/i.test(words) ? "(?<![a-z])" : "";
    // Two syllables with a space between them are too often parts of other words.
    return start + letters.join(/^[가-힣]{2}$/.test(words) ? "" : GAP);
  }

  /**
   * @param {string} text
   * @param {string} source
   */
  function matches(text, source) {
    return [...text.matchAll(new RegExp(source, "gi"))];
  }

  /**
   * Splits a word that stands nowhere in the book into parts that do.
   * @param {string} word
   * @param {(word: string) => boolean} occurs
   * @returns {string[]}
   */
  function parts(word, occurs) {
    if (!word.match(LETTERS)) return [];
    const [stem, runs] = [word.replace(/\p{P}+$/u, "").replace(PARTICLE, ""), word.match(RUNS) ?? []];
    if (occurs(stem)) return [stem];
    if (runs.length > 1) return runs.filter((run) => !/^[가-힣]$/.test(run)).flatMap((run) => parts(run, occurs));
    for (let end = word.length - 2; end >= 2 && /^[가-힣]+$/.test(word); end--) {
      if (occurs(word.slice(0, end))) return [word.slice(0, end), ...parts(word.slice(end), occurs)];
    }
    return [];
  }

  /**
   * @param {string} query
   * @param {Entry[]} entries
   * @returns {Term[]}
   */
  function termsOf(query, entries) {
    const book = entries.map(({ title, section, text }) => `${title}\n${section}\n${text}`).join("\n");
    const names = entries.flatMap(({ terms = [] }) => terms.flatMap((term) => term.names.map((name) => ({ name, term }))));
    /** @type {Term[]} */
    const terms = [];
    let rest = query;
    for (const { name, term } of names.sort((a, b) => b.name.length - a.name.length)) {
      // A name of one syllable is part of too many words.
      const typed = new RegExp(name.length > 1 ? `${spelling(name)}(?![a-z])` : `(?<!\\S)${spelling(name)}(?!\\S)`, "i");
      if (!typed.test(rest)) continue;
      rest = rest.replace(typed, " \n");
      terms.push({ source: `(?:${term.names.map(spelling).join("|")})`, page: term.page });
    }
    // What is left of a word after a term of the glossary may be only a particle.
    const words = rest.replace(/\n[가-힣]{1,2}(?![가-힣])/g, (end) => `00${end.trim()}`.replace(PARTICLE, "").slice(2)).split(/\s+/);
    const found = words.flatMap((word) => parts(word, (part) => new RegExp(spelling(part), "i").test(book)));
    return [...terms, ...found.map((word) => ({ source: spelling(word) }))];
  }

  /**
   * @param {Entry} entry
   * @param {Term} term
   */
  function weight({ href, title, section, text }, { source, page }) {
    const inText = Math.log2(1 + matches(text, source).length);
    const inHeading = matches(section, source).length ? 6 : 0;
    const isOfPage = matches(title, source).length > 0 || href.startsWith(`${page}#`);
    return inText + inHeading + (isOfPage ? (section ? 3 : 12) : 0);
  }

  /**
   * A rare term counts for more than a common one, and so does an entry that has more of the terms, or the query whole.
   * @param {string} query
   * @param {Term[]} terms
   * @param {Entry[]} entries
   */
  function scores(query, terms, entries) {
    const columns = [...terms, { source: spelling(query) }].map((term) => {
      const weights = entries.map((entry) => weight(entry, term));
      return { weights, rarity: Math.log(1 + entries.length / (1 + weights.filter(Boolean).length)) };
    });
    return entries.map(({ section, terms: isGlossary }, i) => {
      const share = columns.slice(0, -1).filter(({ weights }) => weights[i]).length / terms.length;
      const total = columns.reduce((sum, { weights, rarity }) => sum + weights[i] * rarity, 0);
      return (total * share) / (section === CREDITS ? 1000 : isGlossary ? 2 : 1);
    });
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
    const [hit] = [...matches(entry.text, words.join(GAP)), ...matches(entry.text, any)];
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
      const typed = query.normalize("NFKC").toLowerCase().trim().slice(0, LONGEST_QUERY);
      const terms = termsOf(typed, entries);
      if (!terms.length) return [];
      return scores(typed, terms, entries)
        .map((points, i) => ({ entry: entries[i], points }))
        .filter(({ points }) => points > 0)
        .sort((a, b) => b.points - a.points)
        .slice(0, limit)
        .map(({ entry }) => result(entry, terms.map(({ source }) => source)));
    },
  });
})();
