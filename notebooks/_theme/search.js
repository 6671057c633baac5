// Quarto's search finds 재귀 in 재귀는. This makes it find 재귀 for 재귀는 too.
(() => {
  const PARTICLE = /(?<=\S{2})(에서는|으로는|에서|으로|이란|에는|부터|까지|[은는이가을를의에와과도로란만])$/;

  /** @typedef {{ refIndex: number }} Hit */
  /** @typedef {(query: string, options?: object) => Hit[]} Search */
  const { Fuse } = /** @type {{ Fuse: { prototype: { search: Search } } }} */ (
    /** @type {unknown} */ (window)
  );
  const search = Fuse.prototype.search;

  Fuse.prototype.search = function (typed, options) {
    const query = typed.normalize().trim();
    const exact = search.call(this, query, options);
    const stem = query.replace(PARTICLE, "");
    if (stem === query) return exact;
    const seen = new Set(exact.map((hit) => hit.refIndex));
    return [...exact, ...search.call(this, stem, options).filter((hit) => !seen.has(hit.refIndex))];
  };
})();
