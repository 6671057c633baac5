// The files that the site publishes for its notebooks, in JupyterLite's folder.
import { onSite } from "../practice/site.js";

/**
 * @typedef {object} Published As packing/contents.js writes it.
 * @property {Record<string, string>} notebooks the digest of each one's cells, by its path
 * @property {string[]} data
 */

/** @param {string} path from JupyterLite's folder */
async function fetchFile(path) {
  const response = await fetch(onSite(`jupyter/${path.split("/").map(encodeURIComponent).join("/")}`), { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path.replace(/^files\//, "")} 파일을 받지 못했습니다. 연결을 확인하고 다시 실행해 보세요.`);
  return response;
}

/** @returns {Promise<Published>} */
export async function listPublished() {
  return (await fetchFile("published.json")).json();
}

/** @param {string} path from the notebooks' folder */
export function fetchPublished(path) {
  return fetchFile(`files/${path}`);
}

/** @returns {Promise<import("./types.js").Tree>} by their paths from the notebooks' folder */
export async function fetchData() {
  const { data } = await listPublished();
  return Object.fromEntries(await Promise.all(data.map(async (path) => [path, new Uint8Array(await (await fetchPublished(path)).arrayBuffer())])));
}
