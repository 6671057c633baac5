// Starts a deck: its theme, its keys, and figures that fit their slides.
{
  const { Reveal, RevealNotes } = /** @type {any} */ (globalThis);
  const LEAST_SCALE = 0.62;

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => document.body.classList.toggle("quarto-dark", dark.matches);
  dark.addEventListener("change", followTheme);
  followTheme();

  /**
   * A figure may shrink as it grows, but never grows back, which would move its controls to and fro.
   * @param {HTMLElement} figure
   */
  const fit = (figure) => {
    const [box, body] = [figure.parentElement, figure.closest(".body")];
    if (!box || !body || !figure.offsetHeight || figure.querySelector(".algo-plain")) return;
    box.style.setProperty("--height", `${figure.offsetHeight}px`);
    // The table of its numbers may scroll.
    if (figure.querySelector(".algo-table[open]")) return;
    const above = box.offsetTop - /** @type {HTMLElement} */ (body).offsetTop;
    const fitting = (body.clientHeight - above - 2) / figure.offsetHeight;
    const before = Number(box.style.getPropertyValue("--scale") || box.clientWidth / figure.offsetWidth);
    box.style.setProperty("--scale", String(Math.max(LEAST_SCALE, Math.min(before, fitting))));
  };
  const sizes = new ResizeObserver((changes) => changes.forEach(({ target }) => fit(/** @type {HTMLElement} */ (target))));
  for (const figure of document.querySelectorAll("algo-figure")) {
    figure.setAttribute("data-prevent-swipe", "");
    sizes.observe(figure);
  }

  const leaveFigure = () => /** @type {HTMLElement | null} */ (document.querySelector("algo-figure:focus, algo-figure :focus"))?.blur();

  // A figure keeps the keys that reach it, so these are taken first: a presenter's remote sends the last two.
  addEventListener("keydown", (event) => {
    const action = { Escape: leaveFigure, PageDown: Reveal.next, PageUp: Reveal.prev }[event.key];
    if (!action || !(/** @type {Element} */ (event.target).closest("algo-figure"))) return;
    event.stopPropagation();
    event.preventDefault();
    action();
  }, { capture: true });

  Reveal.on("slidechanged", leaveFigure);
  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0.02,
    maxScale: 4,
    center: false,
    display: "flex",
    hash: true,
    slideNumber: "c/t",
    transition: "none",
    navigationMode: "linear",
    scrollActivationWidth: null,
    keyboardCondition: (/** @type {KeyboardEvent} */ { target }) => !(/** @type {Element} */ (target).closest("algo-figure")),
    plugins: [RevealNotes],
  });
}
