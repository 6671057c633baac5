// Brings a reader's copies up to a new release, by the rule of my-notebooks/. A stored copy hides the published file of its name.
import { keyPrefix } from "../../practice/keys.js";
import { onSite } from "../../practice/site.js";
import { fetchPublished, listPublished } from "../published.js";
import { changeShelf, folderAt, foldersOf, pathBeside, readShelf } from "./shelf.js";
import { digestOfCells, isNotebook, isUnedited, madeFrom } from "./stamp.js";

const NEWER = "새판";

/**
 * A copy that was only run gives way. An edited one stays, and gets the new text beside it, once.
 * @returns {Promise<string[]>} the new texts that were put beside edited copies
 */
export async function refreshCopies() {
  const shelf = await readShelf();
  const { notebooks } = await listPublished();
  // The published folder that held a file may be gone.
  await changeShelf([...shelf.keys()].flatMap(foldersOf).filter((path) => !shelf.has(path)).map(folderAt));
  const offered = [];
  for (const [path, current] of Object.entries(notebooks)) {
    const copy = shelf.get(path)?.content;
    if (!copy || madeFrom(copy) === current || (isNotebook(copy) && digestOfCells(copy) === current)) continue;
    const offer = `${keyPrefix(onSite(""))}offered ${encodeURIComponent(path)}`;
    if (isUnedited(copy)) await changeShelf([], [path]);
    else if (localStorage.getItem(offer) !== JSON.stringify(current)) {
      const content = await (await fetchPublished(path)).json();
      const beside = pathBeside(path, NEWER, (each) => !Object.hasOwn(notebooks, each) && (!shelf.has(each) || isUnedited(shelf.get(each)?.content)));
      await changeShelf([{ path: beside, type: "notebook", format: "json", content, mimetype: "application/json" }]);
      localStorage.setItem(offer, JSON.stringify(current));
      offered.push(beside);
    }
  }
  return offered;
}
