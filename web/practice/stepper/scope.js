// The variables that are in sight at a step, and how each is best drawn.

/** @import { Key, Value } from "../languages/recording/types.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Path } from "./timeline.js" */
/** @import { Usage } from "./usage.js" */
/**
 * @typedef {object} Variable
 * @property {string} label As in `self.parent`.
 * @property {string} name As in `parent`.
 * @property {Value} value
 * @property {Path} path
 * @property {string} [form] Of a container: its kind, or the role that the source gives it.
 */
/** @typedef {{ title: string, variables: Variable[] }} Group */

/**
 * The innermost call of each open function, the call that has just given its result, and then the globals.
 * @param {Replay} replay
 * @param {Usage} usage
 * @returns {Group[]}
 */
export function groupsOf(replay, usage) {
  const { stack } = replay;
  /** @type {Map<string, number>} */
  const owners = new Map();
  for (const { name, thing } of stack) if (!owners.has(name)) owners.set(name, thing);
  const { calls, steps } = replay.recording;
  const ended = calls[steps[replay.at - 1]?.call];
  const source = ended?.last === replay.at - 1 && (ended.result !== undefined || stack.length === 0) && !owners.has(ended.name) ? [/** @type {const} */ ([`${ended.name} (방금 끝남)`, ended.thing])] : [];
  /** @type {Set<string>} What is passed down under the same name is shown once. */
  const shown = new Set();

  /** @type {(path: Path, label: string) => Variable[]} */
  const variablesAt = (path, label) => {
    const [owner, key] = path[path.length - 1];
    const value = /** @type {Value} */ (replay.now(owner, key));
    const name = String(key).trimEnd();
    const identity = `${name} ${typeof value === "object" ? `@${value.thing}` : value}`;
    if (shown.has(identity) && (path.length === 1 || typeof value === "object")) return [];
    shown.add(identity);
    if (typeof value !== "object") return [{ label, name, value, path }];
    const kind = replay.recording.kinds[value.thing];
    const fields = kind === "record" ? replay.keys(value.thing) : [];
    if (path.length === 1 && fields.some((field) => typeof replay.now(value.thing, field) === "object")) {
      return fields.flatMap((field) => variablesAt([...path, [value.thing, field]], `${label}.${field}`));
    }
    return [{ label, name, value, path, form: (/^(list|deque)$/.test(kind) && usage.role(name)) || kind }];
  };
  return [...owners, ...source, /** @type {const} */ (["전역", 0])]
    .map(([title, thing]) => ({ title, variables: replay.keys(thing).flatMap((key) => variablesAt([[thing, key]], String(key).trimEnd())) }))
    .filter(({ variables }) => variables.length > 0);
}

/**
 * @param {Replay} replay
 * @param {string} label Of a container.
 * @param {number} thing
 * @param {Key} key
 */
export function cellLabel(replay, label, thing, key) {
  return replay.recording.kinds[thing] === "record" ? `${label}.${key}` : `${label}[${key}]`;
}
