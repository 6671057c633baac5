// Compiles the packages that a cell may import, and sorts them into the parts of the library.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../practice/languages/packing/places.js";

/** @import { Index } from "../types.js" */
/** @typedef {{ ImportPath: string, Name: string, Dir: string, GoFiles: string[], Deps?: string[], Export?: string, Module?: { Path: string, Dir: string, Main?: boolean }, Error?: object }} Listed */

const MODULE = "github.com/algonote/algonote";
const CHARTS = `${MODULE}/charts`;
const GONBUI = "github.com/janpfeifer/gonb/gonbui";
/** @type {Record<string, string>} */
const STAND_INS = { [GONBUI]: `${MODULE}/web/kernel/go/gonbui` };

/** @type {(text: string, prefix?: string) => string[]} */
const words = (text, prefix = "") => text.split(/\s+/).map((word) => prefix + word);

/** A part holds what these import and no earlier part has. It is fetched when a cell first needs it. */
const PARTS = {
  base: words("bufio bytes cmp errors flag fmt io io/fs iter maps math math/bits os reflect runtime runtime/debug slices sort strconv strings sync sync/atomic time unicode unicode/utf8 unsafe"),
  book: [...words("algo charts judge judge/problem kit kit/board kit/lesson", `${MODULE}/`), ...words("container/heap container/list container/ring math/big math/rand/v2 math/rand")],
  more: [
    ...words(`context crypto/md5 crypto/rand crypto/sha256 encoding/base64 encoding/binary encoding/csv encoding/hex encoding/json hash/crc32 hash/fnv
      hash/maphash html html/template image image/color image/draw image/png index/suffixarray io/ioutil log math/cmplx path path/filepath regexp
      text/tabwriter text/template unicode/utf16 unique`),
    ...words("charts components opts render types", "github.com/go-echarts/go-echarts/v2/"),
    GONBUI,
    `${GONBUI}/protocol`,
  ],
};
// Inlining would repeat the kit in every lesson and problem, whose own code is seldom where the time goes.
const BUILD_FLAGS = ["-trimpath", "-buildvcs=false", "-tags=kernel", ...["problems", "lessons", "charts"].map((top) => `-gcflags=${MODULE}/${top}/...=-l`)];
/** goimports tries it before the others of its name. */
const PREFERRED = "crypto/rand";

/**
 * @param {string[]} args
 * @param {string} [system] by default this one
 * @param {string} [input]
 */
export function go(args, system, input) {
  const env = system ? { ...process.env, GOOS: system, GOARCH: "wasm" } : process.env;
  return execFileSync("go", args, { cwd: ROOT, env, input, encoding: "utf8", maxBuffer: 1 << 28 }).trim();
}

export function compilePackages() {
  const importable = Object.values(PARTS).flat();
  const { listed, pieces } = listWithPieces(importable.map((path) => STAND_INS[path] ?? path));
  /** @param {string} path */
  const find = (path) => /** @type {Listed} */ (listed.get(STAND_INS[path] ?? path));
  /** @param {string} path */
  const closure = (path) => [find(path).ImportPath, ...(find(path).Deps ?? [])].filter((each) => find(each).Export);

  /** @type {Map<string, string>} */
  const partOf = new Map();
  for (const [part, paths] of Object.entries({ ...PARTS, book: [...PARTS.book, ...pieces.keys()] })) {
    for (const path of paths.flatMap(closure)) partOf.set(path, partOf.get(path) ?? part);
  }
  const imported = new Set([...importable.map((path) => find(path).ImportPath), ...pieces.keys()]);
  const parts = Object.keys(PARTS).map((name) => {
    const paths = [...partOf.keys()].filter((path) => partOf.get(path) === name).sort();
    return { name, packages: paths.map((path) => ({ path, file: String(find(path).Export), isImported: imported.has(path) })) };
  });

  /** @param {string} path */
  const sources = (path) => find(path).GoFiles.map((name) => join(find(path).Dir, name));
  /** @type {Record<string, { names: string[], members: string[] }>} */
  const exported = JSON.parse(go(["run", "./web/kernel/go/exports"], undefined, JSON.stringify(importable.flatMap(sources))));
  /** @type {(path: string, kind: "names" | "members") => string[]} */
  const all = (path, kind) => [...new Set(sources(path).flatMap((file) => exported[file][kind]))].sort();
  /** @type {Index} */
  const index = {
    packages: Object.fromEntries(
      [PREFERRED, ...importable].map((path) => {
        const needs = [...new Set(closure(path).map((each) => String(partOf.get(each))))];
        return [path, { name: find(path).Name, names: all(path, "names"), members: all(path, "members"), parts: needs, standIn: STAND_INS[path] }];
      }),
    ),
    pieces: { [CHARTS]: [...pieces].map(([path, file]) => ({ path, names: exported[file].names })) },
    absent: go(["list", "std"]).split("\n").filter((path) => !importable.includes(path) && !/\b(internal|vendor)\b/.test(path)),
  };
  const modules = [...listed.values()].flatMap(({ Module }) => (Module && !Module.Main ? [[Module.Path, Module.Dir]] : []));
  return { parts, index, modules: /** @type {Record<string, string>} */ (Object.fromEntries(modules)) };
}

/**
 * Also compiles each file of `charts` as a package of its own. The pieces are those that can stand alone.
 * @param {string[]} paths
 */
function listWithPieces(paths) {
  const names = readdirSync(join(ROOT, "charts")).filter((name) => /^[^_]+\.go$/.test(name));
  const tried = new Map(names.map((name) => [`${CHARTS}/${name.slice(0, -".go".length)}`, join(ROOT, "charts", name)]));
  const folder = mkdtempSync(join(tmpdir(), "algonote-kernel-"));
  try {
    const overlay = join(folder, "overlay.json");
    writeFileSync(overlay, JSON.stringify({ Replace: Object.fromEntries([...tried.values()].map((file) => [join(file.slice(0, -".go".length), "piece.go"), file])) }));
    const flags = [...BUILD_FLAGS, "-export", "-deps", "-json=ImportPath,Name,Dir,GoFiles,Deps,Export,Module,Error"];
    const text = go(["list", "-e", `-overlay=${overlay}`, ...flags, ...paths, ...tried.keys()], "js");
    /** @type {Listed[]} */
    const all = JSON.parse(`[${text.replaceAll("\n}\n{", "\n},{")}]`);
    // Without -e, Go says what is wrong and fails.
    if (all.some(({ ImportPath, Error }) => Error && !tried.has(ImportPath))) go(["build", ...BUILD_FLAGS, ...paths], "js");
    const listed = new Map(all.map((each) => [each.ImportPath, each]));
    return { listed, pieces: new Map([...tried].filter(([path]) => listed.get(path)?.Export)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
