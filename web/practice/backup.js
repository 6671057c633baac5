// Keeps the reader's work from a browser that deletes a site's storage, as Safari does after a week without a visit.
import { button, element } from "../figure/dom.js";
import { areFiles, filesToBackUp, restoreFiles } from "../kernel/lab/backup.js";
import { NOT_OURS, records } from "./records.js";
import { decoded, saveFile } from "./sources.js";

export async function saveBackup() {
  // Noted first, so that an offer can go as soon as its button is pressed.
  records.noteBackup();
  const backup = { ...records.backup(), files: await filesToBackUp() };
  saveFile(`algonote-${new Date().toLocaleDateString("sv")}.json`, JSON.stringify(backup, null, 2));
}

/**
 * Adds a saved file to what is here.
 * @param {File} file
 */
export async function loadBackup(file) {
  const { files = [], ...backup } = records.merge(decoded(new Uint8Array(await file.arrayBuffer())));
  if (!areFiles(files)) throw new Error(NOT_OURS);
  await restoreFiles(files);
  return { ...backup, files };
}

export function backupButton() {
  return button("기록을 파일로 저장", saveBackup);
}

/** @type {Promise<boolean> | undefined} */
let asked;

/** Asks the browser to keep the site's storage. Firefox asks the reader in turn, so this follows a press of a button. */
export function askToKeepStorage() {
  return (asked ??= navigator.storage?.persist?.().catch(() => false));
}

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

  async askToKeep() {
    await this.#update();
    await askToKeepStorage();
    await this.#update();
  }

  async #update() {
    const isKept = await navigator.storage?.persisted?.().catch(() => false);
    this.root.hidden = Boolean(isKept) || !records.needsBackup();
  }
}
