// Chooses a program's imports, as goimports does for GoNB.
import { CellError, needsLab } from "./failure.js";

/** @import { Declaration, Index } from "./types.js" */
/** @typedef {{ path: string, alias?: string, selected: string[], written?: Declaration }} Import */

/**
 * The name by which code means an import.
 * @param {Declaration} declaration
 * @param {Index} index
 */
export function nameOf({ path = "", alias }, index) {
  return alias ?? index.packages[path]?.name ?? path.replace(/[/.]v\d+$/, "").replace(/^.*[/-]/, "");
}

/**
 * Those that were written and are used, and one for each other name that something is selected from.
 * @param {Declaration[]} written the imports
 * @param {Declaration[]} code
 * @param {Index} index
 * @returns {Import[]}
 */
export function chooseImports(written, code, index) {
  const declared = new Set(code.flatMap(({ keys }) => keys));
  /** @type {Map<string, string[]>} */
  const wanted = new Map();
  for (const [name, selected] of code.flatMap(({ selections }) => Object.entries(selections))) {
    if (!declared.has(name)) wanted.set(name, [...(wanted.get(name) ?? []), ...selected]);
  }

  /** @type {Import[]} */
  const chosen = [];
  for (const declaration of written) {
    const { path = "", alias, origins } = declaration;
    const selected = wanted.get(nameOf(declaration, index));
    if (!selected && alias !== "_" && alias !== ".") continue;
    if (!Object.hasOwn(index.packages, path)) throw new CellError(needsLab(`${path} 패키지를`), [{ ...origins[0], message: `import "${path}"` }]);
    chosen.push({ path, alias, selected: selected ?? [], written: declaration });
  }
  for (const declaration of written) wanted.delete(nameOf(declaration, index));
  for (const [name, selected] of wanted) {
    const found = Object.entries(index.packages).find(([, each]) => each.name === name && selected.every((one) => each.names.includes(one)));
    if (found) chosen.push({ path: found[0], selected });
  }
  return chosen;
}

/**
 * What is linked for each import that has a stand-in. Linking reads all that a package imports, so
 * a program that calls one lesson's figures takes that piece of `charts` alone.
 * @param {Import[]} imports
 * @param {Index} index
 * @returns {Record<string, string>}
 */
export function standInsFor(imports, index) {
  return Object.fromEntries(
    imports.flatMap(({ path }) => {
      const uses = imports.filter((each) => each.path === path);
      const piece = index.pieces[path]?.find(({ names }) => uses.every(({ selected }) => selected.length > 0 && selected.every((name) => names.includes(name))));
      const standIn = piece?.path ?? index.packages[path].standIn;
      return standIn ? [[path, standIn]] : [];
    }),
  );
}
