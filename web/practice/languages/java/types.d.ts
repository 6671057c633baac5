/**
 * A value of the running program. A long is a bigint and any other primitive a number. An object has its class
 * in `type` and each field in `$name`. machine/arrays.js describes arrays.
 */
export type Value = any;

/** A method as JavaScript. The receiver, if there is one, is its first argument. */
export type Runnable = (...args: Value[]) => Value;

/** By `class.method` with or without the descriptor. A string names a static Java method that stands in. */
export type Natives = Record<string, Runnable | string>;

/** What javac made of a reader's source. */
export interface Artifact {
  /** Equal for artifacts with the same classes. */
  source: string;
  file: string;
  mainClass: string;
  classes: Record<string, Uint8Array>;
  /** Runs on a machine that can set its calls aside: see machine/stack.js. */
  isResumable: boolean;
}

export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  /** Where each begins in the class file. */
  attributes: Record<string, number>;
  /** Of a method that no class file holds. */
  code?: Code;
}

export interface Definition {
  name: string;
  flags: number;
  parentName?: string;
  interfaceNames: string[];
  fields: Member[];
  methods: Member[];
}

export interface Field extends Member {
  owner: JavaClass;
  key: string;
}

export interface Method extends Member {
  owner: JavaClass;
  /** Its name and descriptor. */
  signature: string;
  run?: Runnable;
  resume?: Runnable;
}

export type JavaClass = import("./classes/class.js").JavaClass;

export interface Reference {
  owner: string;
  name: string;
  descriptor: string;
}

/** A place where a call of a method can be set aside, and later go on. */
export interface Point {
  method: Method;
  label: number;
  line: number;
  /** How many values are saved with it. */
  size: number;
  locals: number;
  /** Whether a handler covers it. */
  isGuarded: boolean;
}

export interface Formula {
  operands: number;
  /** The slots that the result takes. */
  width: number;
  cost: number;
  mayThrow?: boolean;
  /** `use` gives the name under which the code reaches a value. */
  write(operands: string[], use: (value: unknown) => string): string;
}

export type Relation = "===" | "!==" | "<" | ">=" | ">" | "<=";

/** Each operation's argument. A target is an index into the instructions. */
export interface Operations {
  literal: { value: number | bigint | null; width: number };
  string: string;
  mirror: string;
  load: { slot: number; width: number };
  store: number;
  increment: { slot: number; by: number };
  loadCell: { width: number; isReference: boolean };
  storeCell: { isReference: boolean };
  drop: number;
  copy: { slots: number; under: number };
  swap: null;
  compute: Formula;
  compare: { ifUnordered: number };
  branch: { relation: Relation; to?: string; target: number };
  jump: number;
  select: { cases: [key: number, target: number][]; otherwise: number };
  leave: { hasResult: boolean };
  getStatic: Reference;
  putStatic: Reference;
  getField: Reference;
  putField: Reference;
  invoke: Reference & { kind: "virtual" | "special" | "static" };
  dynamic: Site;
  create: string;
  createArray: { name: string; dimensions: number };
  length: null;
  raise: null;
  cast: string;
  isInstance: string;
  monitor: null;
}

export type Operation = { [Op in keyof Operations]: { op: Op; arg: Operations[Op] } }[keyof Operations];

export type Instruction = Operation & {
  /** Only the reader's methods have lines. */
  line?: number;
  /** Called before the instruction. */
  probes?: Probe[];
};

export interface Probe {
  /** Gets the values of the locals, and then the operands. */
  call: Runnable;
  locals?: number[];
  /** How many from the top of the stack, where they stay. */
  operands?: number;
}

export interface Site {
  bootstrap: number;
  name: string;
  descriptor: string;
}

/** It covers the instructions from `from` up to `to`. */
export interface Handler {
  from: number;
  to: number;
  target: number;
  className?: string;
}

export interface Variable {
  name: string;
  descriptor: string;
  slot: number;
  from: number;
  to: number;
}

export interface Code {
  instructions: Instruction[];
  handlers: Handler[];
  locals: number;
  variables?: Variable[];
  /** Called once, as the method begins. */
  entry?: Probe;
}
