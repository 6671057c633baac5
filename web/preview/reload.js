// Added to every page by `make preview`. It opens the page again after a build, and shows a failure.
(async () => {
  const POLL_MS = 250;
  const FIRST = "처음 만드는 중입니다. 본문을 먼저 보여 드리고, 문제 풀이와 셀 실행은 준비되면 켜집니다.";
  const shown = document.currentScript?.dataset.site;
  // A preview is never saved for use offline, which solving a problem would ask for.
  addEventListener("algonote-solving", (event) => event.stopImmediatePropagation(), true);
  const notice = document.createElement("pre");
  notice.id = "preview-notice";
  notice.hidden = true;
  notice.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:9999;margin:0;padding:.5rem 1rem;max-height:50vh;overflow:auto;" +
    "white-space:pre-wrap;border-radius:0;color:#fff;font-size:14px";
  notice.setAttribute("role", "status");
  notice.tabIndex = 0;
  document.body.append(notice);

  /**
   * @param {string} text
   * @param {string} colour
   */
  function say(text, colour) {
    // Setting the same text would undo the author's selection of it.
    if (notice.textContent !== text) notice.textContent = text;
    notice.hidden = !text;
    notice.style.background = colour;
  }

  // A book saved for reading offline would hide every change, so the server gives no worker.
  document.querySelector(".book-offline")?.remove();
  for (;;) {
    try {
      /** @type {{ site: string, progress: string, failure: string, is_first: boolean }} */
      const { site, progress, failure, is_first: isFirst } = await (await fetch("/.preview")).json();
      if (site !== shown) return location.reload();
      if (progress) say(`${isFirst ? FIRST : "다시 만드는 중입니다."} ${progress}`, "#333");
      else say(failure && `만들지 못했습니다. 고쳐서 저장하면 다시 만듭니다.\n\n${failure}`, "#8a1c1c");
    } catch {
      say("미리 보기가 꺼져 있습니다. make preview를 다시 실행하면 이어집니다.", "#333");
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
})();
