// Inlined in every page, with its lines joined. Only a reader who keeps the book, asks to, or runs a solution fetches page.js.
{
  const src = document.currentScript?.dataset.offline;
  const box = document.querySelector(".book-offline");
  const load = (reason = "") => {
    const script = Object.assign(document.createElement("script"), { src });
    script.dataset.reason = reason;
    script.onerror = () => box?.lastChild && (box.lastChild.textContent = "연결을 확인하고 다시 눌러 보세요.");
    document.head.append(script);
  };
  if (navigator.serviceWorker && box instanceof HTMLElement) {
    box.hidden = false;
    const button = box.querySelector("button");
    if (button) button.onclick = () => load("asked");
    addEventListener("appinstalled", () => load("asked"));
    addEventListener("algonote-solving", () => load("solving"), { once: true });
    if (matchMedia("(display-mode: standalone)").matches) load("asked");
    else if (navigator.serviceWorker.controller) load();
  }
}
