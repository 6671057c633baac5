export type LanguageName = "python" | "cpp" | "go";

/** A gzipped file of the site, named by the hash of its content. */
export interface Asset {
  path: string;
  bytes: number;
}

export interface ManifestEntry {
  label: string;
  version: string;
  /** The sum of its assets' sizes. */
  bytes: number;
  assets: Record<string, Asset>;
}

export interface Manifest {
  version: 1;
  languages: Partial<Record<LanguageName, ManifestEntry>>;
}

/** Why there is no program. A reason is Korean; a message is the compiler's. */
export type Refusal = { status: "error"; message: string; line?: number } | { status: "unjudged"; reason: string };

export interface Ending {
  status: "finished" | "timeout" | "flooded" | "crashed" | "unjudged";
  /** Korean; present when crashed or unjudged. */
  cause?: string;
  line?: number;
}

export interface Run extends Ending {
  /** Empty after a time-out. */
  output: Uint8Array;
  stderr: string;
  /** Milliseconds, without starting and compiling. */
  time: number;
}

export interface Explanation {
  cause: string;
  line?: number;
  /** A real judge may have run the program differently. */
  unjudged: boolean;
}

export type CallEvent =
  | {
      kind: "enter";
      name: string;
      args: string[];
      /** Every argument was read in full, so an equal event is a repeated call. */
      exact: boolean;
    }
  | { kind: "leave"; value?: string };

export interface Calls {
  calls: number;
  depth: number;
  capped: boolean;
  functions: { name: string; calls: number; depth: number }[];
  events: CallEvent[];
}

export interface Trace extends Ending, Calls {}

// The rest passes between the page and its workers.

/** A language's assets by name: WebAssembly compiled, and anything else unpacked. */
export type Files = Record<string, Blob | WebAssembly.Module>;

export interface Recipe {
  source: string;
  /** "checked" stops at the first undefined or 32-bit behaviour; "traced" records calls. */
  mode: "plain" | "checked" | "traced";
  /** Built to recurse past the browser's own stack, which is slower. */
  deep: boolean;
}

export type Build<Artifact = unknown> = { status: "compiled"; artifact: Artifact } | Refusal;

export interface Recording {
  maxCalls: number;
  events: boolean;
}

export interface Job<Artifact = unknown> {
  artifact: Artifact;
  input: Uint8Array;
  outputLimit: number;
  recording?: Recording;
}

export interface Result extends Run {
  /** The browser's own stack ran out. */
  tooDeep?: boolean;
  /** The worker holds too much memory to be kept. */
  spent?: boolean;
  recorded?: Calls;
  explanation?: Explanation;
}

export type Outcome = Omit<Result, "output" | "stderr" | "time">;

/** What a language's worker does. */
export interface Toolchain<Artifact> {
  /** Readies the worker for building. */
  warmUp(): Promise<void>;
  build(recipe: Recipe): Promise<Build<Artifact>>;
  /** Calls `started` just before the reader's code begins. */
  run(job: Job<Artifact>, started: () => void): Promise<Result>;
}
