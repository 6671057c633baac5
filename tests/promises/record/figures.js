// Records what a release's engine answers when a reader uses everything that a view offers.
import { factsOf, rangeOf } from "../engine.js";

// Slower answers are left out, to keep the tests quick.
const SLOW_MS = 120;

const PASTES = ["5\n", "2\n3 1\n", "1\n7\n", "2\n0 1\n1 1\n", "2\n4 4\n0 8\n"];

function* controlEvents(view) {
  for (const control of view.controls ?? []) {
    const { kind, name, options = [] } = control;
    const now = view.params?.[name] ?? "0";
    const values = {
      slider: () => {
        const at = options.indexOf(now);
        const beside = control.options ? [options[at + 1], options[at - 1]] : [Number(now) + 1, Number(now) - 1];
        return [...beside.filter((value) => value !== undefined), ...rangeOf(control)];
      },
      number: () => [Number(now) + 1],
      choice: () => [...options.keys()].reverse(),
      menu: () => options.keys(),
      toggle: () => [1 - Number(now)],
      button: () => [""],
      text: () => PASTES,
      line: () => [now],
    }[kind]();
    for (const value of new Set([...values].map(String))) if (value !== now || kind === "menu") yield { event: name, value };
  }
}

function* pictureEvents(view) {
  for (const { scene, chart } of view.panels ?? []) {
    const { mode, event, rows, columns } = scene?.touch ?? {};
    if (mode === "swipe") for (const value of ["left", "down", "right", "up"]) yield { event, value };
    if (mode === "click" || mode === "paint") {
      for (const value of ["0 0", `0 ${Math.min(2, columns - 1)}`, `${rows - 1} ${columns >> 1}`]) yield { event, value };
    }
    if (mode === "paint") yield { event, value: `${rows - 1} 1 0 0` };
    if (!chart?.click) continue;
    const keys = [...JSON.stringify(chart.option).matchAll(/"key":"([^"]+)"/g)].map(([, key]) => key);
    for (const value of new Set([keys[1], keys[keys.length >> 2]])) if (value) yield { event: chart.click, value };
  }
}

function* stepEvents({ lastStep }) {
  if (lastStep) for (const step of new Set([lastStep, lastStep >> 1, Math.min(3, lastStep)])) yield { event: "step", value: String(step) };
}

const everyEvent = (view) => [...controlEvents(view), ...pictureEvents(view), ...stepEvents(view)];

export class Recorder {
  /** Lines of figures.jsonl, by their link's parameters. */
  states = new Map();
  #ask;

  constructor(ask) {
    this.#ask = ask;
  }

  async #answer({ figure, params }, action) {
    const start = process.cpuUsage();
    const { view } = await this.#ask({ figure, params, ...action });
    return !action.event || process.cpuUsage(start).user < SLOW_MS * 1000 ? view : undefined;
  }

  /** Records the link that the view's button would copy, and the answers to events there. */
  async add(page, place, from, eventsOf = () => []) {
    const key = JSON.stringify([from.figure, from.params]);
    if (this.states.has(key)) return;
    const link = `${page}#${new URLSearchParams({ figure: place, ...from.params, of: from.figure })}`;
    const probes = [];
    const actions = new Map([{}, ...eventsOf(from)].map((action) => [JSON.stringify(action), action]));
    for (const action of actions.values()) {
      const view = await this.#answer(from, action);
      if (!view) continue;
      const names = Object.keys({ ...from.params, ...view.params }).filter((name) => from.params[name] !== view.params[name]);
      const changed = Object.fromEntries(names.map((name) => [name, view.params[name] ?? null]));
      const controls = action.event ? undefined : view.controls?.map((c) => ({ name: c.name, range: c.kind === "slider" ? rangeOf(c) : undefined }));
      probes.push({ ...action, changed, lastStep: view.lastStep, facts: factsOf(view.caption), controls });
    }
    this.states.set(key, { link, probes });
  }

  /** Records a saved view, each option of its choices, and a state far from the defaults. */
  async explore(page, place, saved) {
    await this.add(page, place, saved, everyEvent);
    const choices = (saved.controls ?? []).filter(({ kind }) => kind === "choice").map(({ name }) => name);
    for (const action of controlEvents(saved)) {
      const view = choices.includes(action.event) && (await this.#answer(saved, action));
      // An option may show only in a later step, or in what a touch does.
      if (view) await this.add(page, place, view, (view) => [...[...pictureEvents(view)].slice(0, 1), ...stepEvents(view)]);
    }
    // A touch sets parameters that have no control.
    const [touch] = pictureEvents(saved);
    const touched = touch && (await this.#answer(saved, touch));
    if (touched) await this.add(page, place, touched, pictureEvents);
    await this.add(page, place, await this.#wander(saved), (view) => [...pictureEvents(view), ...stepEvents(view), ...buttonEvents(view)]);
  }

  async #wander(view) {
    for (const { name, kind } of view.controls ?? []) {
      if (["button", "menu", "text"].includes(kind)) continue;
      for (const action of [...controlEvents(view)].filter(({ event }) => event === name)) {
        const next = await this.#answer(view, action);
        view = next ?? view;
        if (next) break;
      }
    }
    for (const action of [...pictureEvents(view), ...[...stepEvents(view)].slice(1, 2)]) view = (await this.#answer(view, action)) ?? view;
    return view;
  }
}

function buttonEvents({ controls = [] }) {
  return controls.filter(({ kind }) => kind === "button").map(({ name }) => ({ event: name, value: "" }));
}
