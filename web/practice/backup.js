// Keeps the reader's work from a browser that deletes a site's storage, as Safari does after a week without a visit.
import { button, element } from "../figure/dom.js";
import { records } from "./records.js";
import { saveFile } from "./sources.js";

export function backupButton() {
  return button("기록을 파일로 저장", () => {
    saveFile(`algonote-${new Date().toLocaleDateString("sv")}.json`, JSON.stringify(records.backup(), null, 2));
    records.noteBackup();
  });
}

/** @type {Promise<boolean> | undefined} */
let asked;

/** Offers a file for as long as there is work that the browser has not promised to keep. */
export class BackupOffer {
  root = element(
    "div",
    { class: "algo-bar algo-backup", hidden: "" },
    element("span", { class: "algo-note" }, "이 브라우저는 한동안 방문하지 않은 사이트의 코드와 푼 기록을 지울 수 있습니다."),
    backupButton(),
  );

  constructor() {
    this.root.addEventListener("click", () => this.#update());
    void this.#update();
  }

  /** Asks the browser to keep the site's storage. Firefox asks the reader in turn, so this follows a press of a button. */
  async askToKeep() {
    await this.#update();
    await (asked ??= navigator.storage?.persist?.().catch(() => false));
    await this.#update();
  }

  async #update() {
    const isKept = await navigator.storage?.persisted?.().catch(() => false);
    this.root.hidden = Boolean(isKept) || !records.needsBackup();
  }
}
