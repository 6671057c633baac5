// Saves the book for reading offline, says how that goes, and moves the reader on to a new release.
(async () => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const box = /** @type {HTMLElement} */ (document.querySelector(".book-offline"));
  const [button, status] = /** @type {HTMLElement[]} */ ([...box.children]);
  const scope = new URL(".", script.src).href;
  const workers = navigator.serviceWorker;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const FAILED = "책을 저장하지 못했습니다. 연결과 저장 공간을 확인하고 다시 눌러 보세요.";

  // A reader who removed the saved book does not get it back by solving a problem.
  const DECLINED = `algonote-declined ${scope}`;
  // A reader who asks gets the kernel and JupyterLab too; one who only solves a problem does not.
  const WHOLE = `algonote-whole ${scope}`;
  const hasKernel = Boolean(document.querySelector(".algo-cell, .book-lab"));

  if (box.dataset.state) return;

  const rest = Object.assign(document.createElement("button"), { className: button.className, textContent: "Go 커널과 JupyterLab도 저장하기", hidden: true, onclick: saveRest });
  if (hasKernel) button.after(rest);

  /**
   * @param {"none" | "saving" | "saved"} state
   * @param {string} text
   */
  function show(state, text) {
    box.dataset.state = state;
    status.textContent = text;
    button.hidden = state === "saving" || (state === "saved" && isInstalled);
    button.textContent = state === "saved" ? "저장한 책 지우기" : "오프라인에서 읽고 풀도록 책 저장하기";
    button.onclick = state === "saved" ? remove : saveWhole;
    rest.hidden = true;
  }

  async function showSaved() {
    const isWhole = await caches.has(WHOLE);
    show("saved", `이 기기에 저장되어 있어 연결 없이도 읽고, ${hasKernel && isWhole ? "셀을 실행하고, " : ""}한 번 실행한 언어로 문제를 풀 수 있습니다.`);
    rest.hidden = isWhole;
  }

  async function saveWhole() {
    await caches.open(WHOLE);
    await save();
  }

  async function saveRest() {
    show("saving", "책을 저장하고 있습니다.");
    await caches.open(WHOLE);
    (await ownRegistration())?.active?.postMessage("keep all");
  }

  /** @param {number | "kept" | "failed"} news a percentage, or how saveRest ended */
  async function hear(news) {
    if (typeof news === "number") {
      if (box.dataset.state === "saving") status.textContent = `책을 저장하고 있습니다: ${news}%`;
      return;
    }
    if (news === "failed") await caches.delete(WHOLE);
    await showSaved();
    if (news === "failed") status.textContent = FAILED;
  }

  async function save() {
    show("saving", "책을 저장하고 있습니다.");
    try {
      follow(await workers.register(`${scope}service-worker.js`, { updateViaCache: "none" }));
    } catch {
      show("none", FAILED);
    }
  }

  async function remove() {
    await (await ownRegistration())?.unregister();
    const names = await caches.keys();
    await Promise.all(names.filter((name) => name.startsWith(`algonote-site ${scope} `)).map((name) => caches.delete(name)));
    await caches.delete(WHOLE);
    await caches.open(DECLINED);
    // The worker would go on serving this page for as long as it is open.
    location.reload();
  }

  /** Not that of a site in a folder above this one. */
  async function ownRegistration() {
    const registration = await workers.getRegistration(scope);
    return registration?.scope === scope ? registration : undefined;
  }

  /** @param {ServiceWorkerRegistration} registration */
  function follow(registration) {
    const watch = () => {
      const worker = registration.installing;
      worker?.addEventListener("statechange", () => {
        if (worker.state === "activated") showSaved();
        else if (worker.state === "installed" && registration.active) offerRelease(registration);
        else if (worker.state === "redundant" && !registration.active) show("none", FAILED);
      });
    };
    registration.onupdatefound = watch;
    watch();
    if (registration.active) showSaved();
    if (!registration.waiting) return;
    // The page has only just opened, so nothing is lost by opening it again.
    registration.waiting.postMessage("take over if alone");
    offerRelease(registration);
  }

  /** @param {ServiceWorkerRegistration} registration */
  function offerRelease(registration) {
    if (document.querySelector(".book-release")) return;
    const offer = document.createElement("button");
    offer.className = "book-release btn btn-primary position-fixed bottom-0 end-0 m-3 z-3 d-print-none";
    offer.textContent = "책이 바뀌었습니다. 새 판 열기";
    offer.onclick = () => registration.waiting?.postMessage("take over");
    document.body.append(offer);
    // Room for the offer, which would cover the end of the page.
    box.classList.add("pb-5");
  }

  const registration = await ownRegistration();
  // A page must not outlive the release that its scripts come from.
  let hasRelease = Boolean(registration?.active);
  workers.addEventListener("controllerchange", () => {
    if (hasRelease) location.reload();
    hasRelease = true;
  });
  new BroadcastChannel(`algonote-site ${scope}`).onmessage = ({ data }) => hear(data);
  if (registration?.active) {
    follow(registration);
    // Offline, there is no news.
    registration.update().catch(() => {});
  } else if (script.dataset.reason === "asked") await saveWhole();
  else if (script.dataset.reason === "solving" && !(await caches.has(DECLINED))) await save();
  else show("none", "");
})();
