import type { Plan, Recording } from "./recording/types.js";

export type LanguageName = "python" | "cpp" | "java" | "go";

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

export interface Limits {
  /** Milliseconds of a judge's processor time. */
  timeLimit: number;
  /** Bytes of a judge's memory. */
  memoryLimit: number;
  outputLimit: number;
  /** Milliseconds by the clock, after which a run is unjudged. */
  patience: number;
}

export interface Ending {
  status: "finished" | "timeout" | "memory" | "flooded" | "crashed" | "unjudged";
  /** Korean; why the run is unjudged. */
  cause?: string;
  /** Of a crash, in the words of a native run. internal/judge/cause reads it with the standard error. */
  sign?: string;
  /** Where the standard error does not tell it. */
  line?: number;
}

export interface Run extends Ending {
  output: Uint8Array;
  stderr: string;
  /** The estimate of a judge's processor time, in milliseconds. */
  time: number;
  /** The program ended, but too near this limit to be judged. */
  near?: "time" | "memory";
  /** The patience ran out. */
  isLate?: boolean;
}

/** A fault that the program did not stop at. */
export interface Explanation extends Omit<Ending, "status"> {
  /** A real judge may have run the program differently. */
  unjudged?: boolean;
}

// The rest passes between the page and its workers.

/** A language's assets by name: WebAssembly compiled, and anything else unpacked. */
export type Files = Record<string, Blob | WebAssembly.Module>;

export interface Recipe {
  source: string;
  /** "checked" also stops at the first overflow; "traced" records steps. */
  mode: "plain" | "checked" | "traced";
  /** Built to recurse past the browser's own stack, which is slower. */
  deep?: boolean;
  /** Built to tell which memory it writes, which is slower. */
  watched?: boolean;
}

export type Build<Artifact = unknown> = { status: "compiled"; artifact: Artifact } | Refusal;

export interface Job<Artifact = unknown> extends Limits {
  artifact: Artifact;
  input: Uint8Array;
  recording?: Plan;
  /** Whether coming near a limit makes the run unjudged. */
  isJudged: boolean;
  isDeep?: boolean;
}

/** The most memory that a run has used. */
export interface Usage {
  bytes: number;
  /** How far its stack in memory has reached. */
  stack?: number;
  /** The program may have written far less. */
  isBound?: boolean;
  /** Natively it is known to take this many times as much. */
  growth?: number;
}

export interface Result extends Run {
  /** The kind of build that could run this input. */
  needs?: "deep" | "watched";
  /** The worker holds too much memory to be kept. */
  spent?: boolean;
  recorded?: Recording;
  explanation?: Explanation;
}

export type Outcome = Omit<Result, "output" | "stderr" | "time">;

/** What a language's worker does. */
export interface Toolchain<Artifact> {
  /** Readies the worker for building. */
  warmUp(): Promise<void>;
  build(recipe: Recipe): Promise<Build<Artifact>>;
  /** Calls `onTime` just before the reader's code begins, and now and then after. */
  run(job: Job<Artifact>, onTime: (time: number) => void): Promise<Result>;
}
