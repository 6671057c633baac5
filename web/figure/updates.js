// A page outlives an update, and a registered kernel rebuilds our files only after its notebook has opened.
// A script cannot be replaced in place, so the reader is told.
import { assetAddress, isFromJupyter, script } from "./assets.js";

export const UPDATED = "알고노트가 업데이트되었습니다. 노트북을 저장하고 페이지를 새로 고치세요. VS Code에서는 노트북을 닫았다가 다시 여세요.";

// Opening a lesson would else ask once for each figure.
const QUIET_MS = 1000;

/** @returns {Promise<string | undefined>} when the files were built; undefined while the server is away, or the first engine is not built */
async function builtAt() {
  const asked = ["algonote.js", "engine.bin"].map((name) => fetch(assetAddress(name), { method: "HEAD", cache: "no-store" }).catch(() => undefined));
  const times = (await Promise.all(asked)).map((response) => response?.ok && response.headers.get("Content-Length") !== "0" && response.headers.get("Last-Modified"));
  return times.every(Boolean) ? times.join() : undefined;
}

/** @type {string | undefined} */
let loaded;
/** @type {Promise<boolean> | undefined} */
let asking;

/** @returns {Promise<boolean>} whether the kernel's folder has changed since this page first asked */
export async function isOutdated() {
  if (!isFromJupyter && !script.src.includes("/.algonote/share/kernels/")) return false;
  asking ??= builtAt().then((now) => {
    setTimeout(() => (asking = undefined), QUIET_MS);
    loaded ??= now;
    return now !== undefined && now !== loaded;
  });
  return asking;
}
