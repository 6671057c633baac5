// Inlined in every page, with its lines joined. Only a reader who keeps the book, or asks to, fetches page.js.
{
  const src = document.currentScript?.dataset.offline;
  const box = document.querySelector(".book-offline");
  const load = (isAsked = false) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.toggleAttribute("data-asked", isAsked);
    script.onerror = () => box?.lastChild && (box.lastChild.textContent = "연결을 확인하고 다시 눌러 보세요.");
    document.head.append(script);
  };
  if (navigator.serviceWorker && box instanceof HTMLElement) {
    box.hidden = false;
    const button = box.querySelector("button");
    if (button) button.onclick = () => load(true);
    addEventListener("appinstalled", () => load(true));
    if (matchMedia("(display-mode: standalone)").matches) load(true);
    else if (navigator.serviceWorker.controller) load();
  }
}
