// The saved form of a figure. internal/view/figure/view.go defines and explains it.

export type Params = Record<string, string>;

export interface View {
  version: number;
  figure?: string;
  program?: string;
  digest?: string;
  /** Only in views that the first charts.Live saved. */
  channel?: string;
  title: string;
  caption: string;
  verdict?: string;
  params?: Params;
  controls?: Control[];
  lastStep?: number;
  panels: Panel[] | null;
  question?: Question;
  table?: string[][];
  tables?: Table[];
}

export interface Table {
  title?: string;
  rows: string[][] | null;
}

export interface Question {
  open?: boolean;
  result?: string;
  right?: boolean;
}

export interface Control {
  kind: "slider" | "number" | "line" | "choice" | "menu" | "toggle" | "button" | "text";
  name: string;
  label: string;
  min?: number;
  max?: number;
  options?: string[];
  hint?: string;
  below?: boolean;
}

export interface Panel {
  title?: string;
  span?: "full" | "third" | "sixth";
  chart?: Chart;
  scene?: Scene;
  listing?: Line[];
  tabs?: Tab[];
}

export interface Tab {
  name: string;
  listing: Line[] | null;
}

export interface Chart {
  option: Record<string, any>;
  height: number;
  minWidth?: number;
  foreign?: boolean;
  click?: string;
}

export interface Detail {
  note?: string;
  board?: string;
  key?: string;
}

export interface Line {
  number?: number;
  text: string;
  mark?: "current" | "faint";
}

export interface Scene {
  label: string;
  width: number;
  height: number;
  pixels?: number;
  scroll?: boolean;
  least?: number;
  frozen?: number;
  shapes: Shape[];
  touch?: Touch;
}

export interface Shape {
  path?: string;
  x?: number;
  y?: number;
  w?: number;
  h?: number;
  round?: number;
  fill?: string;
  stroke?: string;
  line?: number;
  dashed?: boolean;
  text?: string;
  size?: number;
  bold?: boolean;
  ink?: string;
  tip?: string;
  key?: string;
  slides?: boolean;
  focus?: boolean;
  pin?: string;
}

export interface Touch {
  mode: "click" | "paint" | "swipe";
  event: string;
  hint: string;
  x?: number;
  y?: number;
  w?: number;
  h?: number;
  rows?: number;
  columns?: number;
}

export interface Request {
  figure: string;
  params: Params;
  event?: string;
  value?: string;
}

export interface Reply {
  view?: View;
  error?: string;
  /** What the responder has to say of all its pictures. */
  caveat?: string;
}

/** What a request is waiting for. */
export interface Work {
  phase: "loading" | "installing" | "building" | "working";
  /** The share done, where it is known. */
  done?: number;
}

export type Report = (work: Work | undefined) => void;

/** What answers requests: the shared engine, or a cell's own program. */
export interface Responder {
  /** Loads it ahead of the first request. */
  prepare(): Promise<void>;
  /** Rejects with a Korean message if no reply can be had. Once the signal aborts, the outcome means nothing. */
  ask(request: Request, report: Report, signal: AbortSignal): Promise<Reply>;
  /** Frees what only this user held. It loads again when asked. */
  release(): void;
}

/** The first message to worker.js. */
export interface Launch {
  packed: Uint8Array<ArrayBuffer>;
  /** Absent for the engine. */
  cell?: CellRun;
}

/** What every run of a cell's program starts from. */
export interface CellRun {
  figure: string;
  seed: number;
  clock: number;
}

/** How a run of a cell's program went. */
export interface Outcome {
  reply?: string;
  stderr?: string;
  /** The browser's own error, such as a stack overflow. */
  thrown?: string;
  /** The first file that it tried to open. */
  file?: string;
}

/** Sends what the reader did to the figure. */
export type Send = (event: string, value: string) => void;

declare global {
  // build.js fills these in.
  const STYLE_SHEET: string;
  const WORKER_SOURCE: string;

  // Go's wasm_exec.js and cmd/engine define these in the worker.
  const Go: new () => {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    _scheduledTimeouts: Map<number, number>;
    run(instance: WebAssembly.Instance): Promise<void>;
  };
  const fs: Record<"open" | "stat" | "read", (file: string | number, ...rest: unknown[]) => void> & { writeSync(descriptor: number, bytes: Uint8Array): number };
  const algonoteEngine: (message: unknown) => void;

  // echarts.js defines this.
  var algonoteECharts: typeof import("echarts/core").init | undefined;
}
