// The extension with which JupyterLab and Notebook 7 draw figures, in an untrusted notebook too.
// It is its own module-federation container, so it needs no build. scripts/book/setup/renderer.py installs it.
{
  // The output's HTML holds the view; this type only says that it does, and in which form.
  const MEDIA_TYPE = "application/vnd.algonote.figure.v1+json";
  const SCRIPT_ID = "algonote-script";
  const PLAIN_TAGS = new Set(["p", "strong", "pre", "table", "caption", "tbody", "tr", "th", "td"]);
  const NO_SCRIPT = "그림을 그릴 스크립트를 불러오지 못했습니다. 알고노트 폴더에서 make kernel을 실행하고 페이지를 새로 고치세요.";
  // JupyterLab takes the margins off an output's blocks of code, so a problem's sample would touch what follows.
  const STATEMENT_STYLE = ".algo-problem .algo-sample > div { margin-bottom: 1em; }";

  /** @typedef {{data: Record<string, unknown>, trusted: boolean}} Output */

  /** @type {Promise<unknown> | undefined} */
  let loading;

  /** @returns {Promise<unknown>} */
  const loadScript = () =>
    (loading ??= new Promise((resolve, reject) => {
      // The other two are set in the JupyterLite of a site.
      const { baseUrl, algonoteScriptUrl, algonoteEngineUrl } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "");
      // With this id, the loaders in outputs that hold only HTML fetch no second copy.
      const script = Object.assign(document.createElement("script"), { id: SCRIPT_ID, src: algonoteScriptUrl ?? `${baseUrl}kernelspecs/algonote/algonote.js?fresh=${Date.now()}` });
      if (algonoteEngineUrl) script.dataset.engine = algonoteEngineUrl;
      script.onload = resolve;
      script.onerror = () => {
        script.remove();
        loading = undefined;
        reject(new Error(NO_SCRIPT));
      };
      document.head.append(script);
    }));

  /**
   * @param {string} tag
   * @param {...(Node | string)} children
   * @returns {HTMLElement}
   */
  const element = (tag, ...children) => {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  };

  /**
   * Makes a caption and its tables anew, from their text alone.
   * @param {Node | null} parent
   * @returns {(Node | string)[]}
   */
  const plainCopy = (parent) =>
    [...(parent?.childNodes ?? [])].flatMap((/** @type {Node} */ node) => {
      if (node instanceof Text) return /** @type {Node | string} */ (node.data);
      return node instanceof Element && PLAIN_TAGS.has(node.localName) ? element(node.localName, ...plainCopy(node)) : [];
    });

  /**
   * No node of the saved markup reaches the page: a parsed document runs and loads nothing.
   * @param {Output} output
   * @returns {HTMLElement}
   */
  const figureOf = ({ data, trusted }) => {
    const saved = new DOMParser().parseFromString(String(data["text/html"]), "text/html").querySelector("algo-figure");
    if (!saved) return element("pre", String(data["text/plain"] ?? ""));
    const view = Object.assign(document.createElement("script"), { type: "application/json" });
    view.textContent = saved.querySelector("script")?.textContent ?? "";
    const plain = Object.assign(element("div", ...plainCopy(saved.querySelector(".algo-plain"))), { className: "algo-plain" });
    const figure = Object.assign(element("algo-figure", view, plain), { className: "algo-figure" });
    figure.dataset.state = "busy";
    for (const name of ["data-verdict", "data-program"]) {
      if (saved.hasAttribute(name)) figure.setAttribute(name, saved.getAttribute(name) ?? "");
    }
    figure.toggleAttribute("data-untrusted", !trusted);
    return figure;
  };

  /**
   * @param {new () => {node: HTMLElement}} Widget Lumino's
   * @returns {object}
   */
  const extensionOf = (Widget) => {
    class Renderer extends Widget {
      /** @param {Output} output */
      async renderModel(output) {
        this.node.classList.add("jp-RenderedHTMLCommon");
        this.node.replaceChildren(figureOf(output));
        loadScript().catch((error) => this.node.prepend(element("p", error.message)));
      }
    }
    document.head.append(element("style", STATEMENT_STYLE));
    // HTML has rank 50, and the lowest wins.
    const rendererFactory = { safe: true, mimeTypes: [MEDIA_TYPE], defaultRank: 10, createRenderer: () => new Renderer() };
    return { id: "algonote:figure", description: "Draws algonote's figures.", rendererFactory, rank: 10, dataType: "json" };
  };

  /** @type {Record<string, Record<string, {get(): Promise<() => any>}>>} the application's own modules, by name and version */
  let shared;
  const container = {
    /** @param {typeof shared} scope */
    init(scope) {
      shared = scope;
    },
    async get() {
      const [widgets] = Object.values(shared["@lumino/widgets"]);
      const { Widget } = (await widgets.get())();
      return () => ({ __esModule: true, default: extensionOf(Widget) });
    },
  };
  Object.assign((/** @type {{_JUPYTERLAB?: object}} */ (globalThis)._JUPYTERLAB ??= {}), { algonote: container });
}
