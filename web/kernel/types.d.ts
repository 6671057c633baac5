import type { Asset } from "../practice/languages/types.js";

/** What packing/build.js wrote. An asset's path is from the kernel's folder. */
export interface Manifest {
  version: 1;
  go: string;
  /** The worker, the index of packages, the three tools and the parts of the library. */
  assets: Record<string, Asset>;
}

/** A package that a cell may import. */
export interface Package {
  name: string;
  names: string[];
  /** Its types' methods and fields. */
  members: string[];
  /** The parts of the library that linking it takes. */
  parts: string[];
  /** The package that is linked in its place. */
  standIn?: string;
}

export interface Index {
  /** By path, in the order in which goimports would try them. */
  packages: Record<string, Package>;
  /** Smaller packages that stand in for a package, if a program uses only their names. */
  pieces: Record<string, { path: string; names: string[] }[]>;
  /** The standard packages that the browser lacks. */
  absent: string[];
}

export interface Cell {
  /** How its face knows it. */
  name: string;
  source: string;
}

export interface Origin {
  cell: string;
  /** From 1. */
  line: number;
}

/** As go/outline writes it. */
export interface Outlined {
  kind: "import" | "type" | "const" | "var" | "func";
  /** The names that it declares; a method is Type~Name. */
  keys: string[];
  line: number;
  text: string;
  /** The text with the calls that let it recurse deeply, on the same lines. */
  unwinding: string;
  /** Every name in it. */
  uses: string[];
  /** What it selects from names that its cell does not declare. */
  selections: Record<string, string[]>;
  calls: boolean;
  path?: string;
  alias?: string;
}

export interface Outline {
  errors: { line: number; message: string }[];
  declarations: Outlined[];
}

export interface Declaration extends Outlined {
  /** Of each of its lines. */
  origins: Origin[];
}

/** A cell with the declarations that it needs, as one file. */
export interface Program {
  text: string;
  unwinding: string;
  /** Of each line, if a cell wrote it. */
  origins: (Origin | undefined)[];
  imports: string[];
  /** The package that is linked for an import, where that is another. */
  standIns: Record<string, string>;
  /** Whether running it can do anything. */
  runs: boolean;
}

export interface Fault extends Partial<Origin> {
  /** Go's own words. */
  message: string;
  source?: string;
}

/** Why a cell failed. */
export interface Failure {
  /** Korean. */
  reason: string;
  faults: Fault[];
}

export interface Result {
  failure?: Failure;
  /** Whether the kernel took its declarations, which it does even if the run fails. */
  isRemembered: boolean;
}

export type Output =
  | { type: "stream"; name: "stdout" | "stderr"; text: string }
  | {
      type: "display";
      /** By media type. */
      data: Record<string, any>;
      /** It replaces the earlier output with this id. */
      id?: string;
    };

export type Status = { phase: "loading"; done: number; total: number } | { phase: "building" | "running" };

/** Contents by absolute path. */
export type Tree = Record<string, Uint8Array>;
/** Null for a file that was removed. */
export type Changes = Record<string, Uint8Array | null>;

/** The files that cells see. */
export interface Folder {
  /** The absolute path at which a cell starts. */
  path: string;
  read(): Promise<Tree>;
  write(changes: Changes): Promise<void>;
}

/** What a run starts from. */
export interface Launch {
  module: WebAssembly.Module;
  args: string[];
  env: Record<string, string>;
  files: Tree;
  folder: string;
}

export interface Ending {
  /** Its exit status, if it came to have one. */
  status?: number;
  /** What stopped it, or else what the browser threw. */
  cause?: "stack" | "memory" | "flood" | "time" | "interrupt" | (string & {});
  /** What Go's runtime said of a panic. */
  lastWords?: string;
  changes?: Changes;
}

/** From a cell's thread. */
export type Report =
  | { output: Output }
  | { clock: "restart" | "pause" }
  | { ending: Ending }
  | { startTwin: number; variable: string; port: MessagePort }
  | { endTwin: number };

declare global {
  /** The programs of the cells that this page has run, gzipped, for web/figure. */
  var algonotePrograms: Map<string, () => Promise<Uint8Array<ArrayBuffer>>> | undefined;
}
