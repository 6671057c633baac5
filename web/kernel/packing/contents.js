// Usage: node web/kernel/packing/contents.js FOLDER [DATA...]
// Lists the files in FOLDER/files for JupyterLite, and stamps the notebooks there. DATA are those that cells may read.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestOfCells, withTrust } from "../lab/stamp.js";

const [folder, ...data] = process.argv.slice(2);
// A real time would make each build a new release.
const NEVER = new Date(0).toISOString();
/** @type {Record<string, string>} */
const notebooks = {};

/** @param {string} path */
function stamp(path) {
  const file = join(folder, "files", path);
  const notebook = JSON.parse(readFileSync(file, "utf8"));
  notebook.metadata.algonote = { version: 1, made_from: (notebooks[path] = digestOfCells(notebook)) };
  // Its page shows the same outputs.
  writeFileSync(file, JSON.stringify(withTrust(notebook, true)));
}

/** @param {string} path of a folder */
function list(path) {
  const content = readdirSync(join(folder, "files", path), { withFileTypes: true }).map((entry) => {
    const inside = join(path, entry.name);
    const type = entry.isDirectory() ? "directory" : entry.name.endsWith(".ipynb") ? "notebook" : "file";
    if (type === "directory") list(inside);
    if (type === "notebook") stamp(inside);
    const size = type === "directory" ? 0 : statSync(join(folder, "files", inside)).size;
    return { name: entry.name, path: inside, type, size, format: null, content: null, mimetype: null, writable: true, created: NEVER, last_modified: NEVER };
  });
  mkdirSync(join(folder, "api/contents", path), { recursive: true });
  writeFileSync(join(folder, "api/contents", path, "all.json"), JSON.stringify({ content }));
}

list("");
writeFileSync(join(folder, "published.json"), JSON.stringify({ notebooks, data }));
