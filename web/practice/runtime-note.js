// The line under the editor that says what runs the reader's language, and what that costs to fetch.
import { element } from "../figure/dom.js";
import { megabytes, notOffered, runtimeOf } from "./attempt.js";
import { onSite } from "./site.js";

/**
 * @param {import("./types.js").Language} language
 * @returns {Promise<(string | Node)[]>}
 */
export async function describeRuntime(language) {
  const runtime = await runtimeOf(language).catch(() => null);
  const isKept = await runtime?.isKept();
  // A language that is kept is of no use offline without its page. web/offline/loader.js listens.
  if (isKept) dispatchEvent(new Event("algonote-solving"));
  /** @type {(path: string, text: string) => HTMLElement} */
  const link = (path, text) => element("a", { href: onSite(`practice/${path}LICENSES.txt`).href }, text);
  const size = runtime && !isKept ? ` 처음 실행할 때 ${megabytes(runtime.bytes)} MB를 받고, 연결 없이도 풀 수 있게 책과 함께 이 기기에 저장합니다.` : "";
  const about = runtime ? `${runtime.label} ${runtime.version}, 이 브라우저 안에서 실행합니다.${size}` : `${notOffered(language)} 「제출」을 누르면 다른 방법을 안내합니다.`;
  return [runtime === null ? "" : about, " 라이선스: ", link("", "편집기"), ...(runtime ? [", ", link("languages/", "언어")] : [])];
}
