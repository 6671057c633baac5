// What a run leaves for 「한 줄씩 보기」, in any language. docs/stepping.md explains it.

/** A whole number that JavaScript holds exactly, or any other value as its language writes it: `1.5`, `True`, `'a'`. */
export type Scalar = number | string;

export type SequenceKind = "list" | "tuple" | "text" | "queue" | "deque" | "stack" | "heap";
export type KeyedKind = "set" | "map" | "record";

// What a language shows the recorder. Reading it must run none of the reader's code.

export type Seen = Scalar | Sequence | Keyed;

/** A queue starts at its front, a stack at its bottom, and a heap at its root. A text's cells are its bare characters. */
export interface Sequence {
  kind: SequenceKind;
  /** The same, as a key of a Map, for as long as it is the same container. */
  identity: unknown;
  length: number;
  /** Only some cells of a long one are asked for. */
  at(index: number): Seen;
}

export interface Keyed {
  kind: KeyedKind;
  identity: unknown;
  length: number;
  /** What reading it costs, as a number of cells, if that is far more than it has. */
  work?: number;
  /** The first `most`. A record's keys are its fields' names, and a set's values are ignored. */
  entries(most: number): [key: Seen, value: Seen][];
}

/** Reads the variables that are in scope now, in the order of their declarations. */
export type Variables = () => [name: string, value: Seen][];

export type Access = "read" | "write" | "update";

// What the page asks for.

export interface Plan {
  /** Steps before this one are only counted. */
  from: number;
  /** How many steps to keep. Later ones are only counted. */
  keep: number;
  /** The program is stopped after this many steps, or when this many calls are open. */
  mostSteps: number;
  mostDepth: number;
  stopsAtRepeat: boolean;
  /** The headings of loops that move on where no variable shows it, as through a list or the input. Their passes are no repeat. */
  advancingLines?: number[];
  /** Later lines are the harness of a function, which makes no step. It must only run outside the reader's calls. */
  lastLine?: number;
}

// What it gets. All state is in numbered things: containers, each call's variables, and the globals, which are thing 0.

export interface Reference {
  thing: number;
}

export type Value = Scalar | Reference;

/** An index, a name, or a map's key as text. The key "#" holds the thing's length. */
export type Key = number | string;

/** Undefined takes the cell away: it is gone, or no longer watched. */
export type Change = [thing: number, key: Key, value: Value | undefined];

/** A subscript as the program gave it, so it may lie outside the container. */
export type Touch = [thing: number, key: Key, access: Access];

/** What one line did, up to its end or its next call. */
export interface Step {
  line: number;
  /** Its place in `calls`, or -1 outside any function. */
  call: number;
  /** The bytes printed by the end of the step, with those that wait in a buffer. */
  printed: number;
  changes?: Change[];
  touches?: Touch[];
}

export interface Call {
  name: string;
  /** Its caller's place in `calls` or -1, and the line that the caller was at. */
  parent: number;
  from: number;
  /** The thing that holds its variables. */
  thing: number;
  /** Absent if it began before the kept steps. A container that can change is given by its parameter's name. */
  args?: string[];
  /** Equal for calls of one function with equal arguments. */
  identity?: string;
  /** Its first step, and its last if it has returned. */
  first: number;
  last?: number;
  result?: string;
  /** A library's cache answered it, so it has no steps of its own. */
  isCached?: boolean;
}

export interface Recording {
  /** The kept steps, which begin at the plan's `from`. */
  steps: Step[];
  calls: Call[];
  /** By thing. */
  kinds: (SequenceKind | KeyedKind)[];
  /** The steps of the whole run. */
  total: number;
  /** Of the whole run too. The depth is the most calls of it that were open at once. */
  functions: { name: string; calls: number; depth: number }[];
  /** Why the recorder stopped the program. */
  stopped?: "steps" | "depth" | "repeat";
  /** From this step on, each had the line and the values of the one a period later. */
  repeat?: { from: number; period: number };
}
