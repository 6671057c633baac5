// What the page cannot do as Java would ends the run with no verdict.
import { Stop, unjudged } from "../../worker/endings.js";

/** @param {string} name Of a class or a method. */
export function lacking(name) {
  return new Stop(unjudged(`브라우저의 Java가 지원하지 않는 기능(${name.replaceAll("/", ".")})을 써서`));
}

/** @param {string} name */
export function refusing(name) {
  return () => {
    throw lacking(name);
  };
}

export function concurrent() {
  return new Stop(unjudged("여러 스레드가 동시에 실행되어서"));
}
