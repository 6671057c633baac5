export type Language = "python" | "cpp" | "java" | "go";

/** Undefined is a program that reads standard input. */
export type Form = "function" | undefined;

export interface Version {
  text: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

/** Stored by readers: add fields freely, but never change the meaning of one. */
export interface Draft extends Version {
  /** What a file or another tab would have overwritten. */
  others: Version[];
}

export interface Place {
  problem: string;
  language: string;
}

/** Of two entries with one id, the later counts. */
export interface Entry {
  id: string;
  time: number;
}

export interface Answer {
  language: Language;
  text: string;
  /** A mock test's has none until it is judged. */
  verdict?: string;
  counterexample?: string;
  form?: Form;
  /** A function's counterexample as a call, and its accuracy and efficiency. */
  call?: string;
  scores?: string[];
}

export interface Submission extends Entry, Answer {
  problem: string;
  verdict: string;
  /** It began as a lesson's wrong program. */
  isExercise?: boolean;
}

export interface Exam extends Entry {
  title: string;
  start: number;
  minutes: number;
  /** Whether verdicts wait for the end. */
  isHidden: boolean;
  /** What it asks for, where a problem has that form. Without one, the reader chooses. */
  form?: Form;
  /** The reader ended it early. */
  isEnded?: boolean;
  problems: string[];
  answers: Record<string, Answer>;
}

export interface Entries {
  attempts: Submission;
  exams: Exam;
  /** 0 weeks is no plan. */
  plans: Entry & { weeks: number };
}

/** A problem in catalogue.json, which scripts/book/website/study_pages.py writes. */
export interface Listed {
  name: string;
  title: string;
  difficulty: number;
  lesson: string;
  lessonAddress: string;
}

type EntryLists = { [Kind in keyof Entries]?: Entries[Kind][] };

/** The file that a reader saves. Version 2 added the entries and the files. */
export interface Backup extends EntryLists {
  format: "algonote-practice";
  version: number;
  /** Those of JupyterLite. */
  files?: import("../kernel/lab/shelf.js").Saved[];
  drafts: (Place & Draft)[];
  solved: (Place & { time: number })[];
}

/** This and Reply mirror internal/app/practice/answer.go. */
export interface Request {
  kind: "judge" | "run" | "step" | "growth" | "describe" | "attach";
  language: Language;
  source: string;
  input?: string;
  form?: Form;
}

export interface Reply {
  error?: string;
  figure?: string;
  verdict?: string;
  line?: number;
  input?: string;
  seconds?: number;
  expected?: string;
  reason?: string;
  function?: Description;
  attached?: { text: string; lines: number; misfit: string; missing?: string };
  call?: { text: string; returned: string; prints: string; stderr: string; later: number };
  scores?: string[];
}

/** Mirrors internal/judge/function/describe.go. */
export interface Description {
  signatures: Record<Language, string>;
  starters: Record<Language, string>;
  notes: string[];
  parameters: string[];
  samples: { arguments: string[]; result: string }[];
}

/** What the grader asks of the page. The details are JSON. */
export interface Question {
  kind: "run" | "explain" | "count" | "progress" | "reply" | "ended";
  details: string;
  input: Uint8Array;
}

export interface Launch {
  module: WebAssembly.Module;
  problem: string;
  request: string;
}

/** What one press of a button leaves on the panel. */
export interface Result {
  nodes: Node[];
  /** Only a submission has one. */
  verdict?: string;
  /** Of the reader's source. */
  line?: number;
  counterexample?: string;
  call?: string;
  scores?: string[];
  /** The name of the first input that 실행 found wrong. */
  failedOn?: string;
}

export interface NamedInput {
  name: string;
  text: string;
}

declare global {
  // build.js fills this in.
  const GRADER_VERSION: string;
  const STEPPER_VERSION: string;
}
