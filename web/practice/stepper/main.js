// The entry of stepper.js, which the panel fetches when 「한 줄씩 보기」 is first pressed.
import { element } from "../../figure/dom.js";

export { countCalls, recordRun } from "./record.js";
export { Stepper } from "./stepper.js";

document.head.append(element("style", {}, STYLE_SHEET));
