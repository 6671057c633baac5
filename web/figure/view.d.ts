// The saved form of a figure. internal/figure/view.go defines and explains it.

export type Params = Record<string, string>;

export interface View {
  version: number;
  figure?: string;
  channel?: string;
  title: string;
  caption: string;
  verdict?: string;
  params?: Params;
  controls?: Control[];
  lastStep?: number;
  panels: Panel[] | null;
  table?: string[][];
}

export interface Control {
  kind: "slider" | "number" | "choice" | "menu" | "toggle" | "button" | "text";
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
}

export interface Chart {
  option: Record<string, any>;
  height: number;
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
  ink?: string;
  tip?: string;
  key?: string;
  focus?: boolean;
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
}

/** Answers a request. It rejects, with a Korean message, if it cannot be reached. */
export type Ask = (request: Request, onProgress: (done: number) => void, signal: AbortSignal) => Promise<Reply>;

/** Sends what the reader did to the figure. */
export type Send = (event: string, value: string) => void;

declare global {
  // build.js fills these in.
  const STYLE_SHEET: string;
  const WORKER_SOURCE: string;

  // Go's wasm_exec.js and cmd/engine define these in the worker.
  const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
  const algonoteEngine: (message: unknown) => void;

  // GoNB defines this while a cell talks to the page.
  var gonb_comm:
    | {
        send(address: string, value: string): void;
        subscribe(address: string, listener: (address: string, value: string) => void): symbol;
        unsubscribe(id: symbol): void;
      }
    | undefined;
}
