// Works one figure as a reader does, and asks the native command for the right answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ROOT } from "./checkout.js";

/** The words of what `algonote solve` prints. */
export function solve(problem, input, ...flags) {
  const command = ["run", "./cmd/algonote", "solve", problem, ...flags];
  return execFileSync("go", command, { cwd: ROOT, input, encoding: "utf8" }).trim().split(/\s+/);
}

/** A number as figures write it. */
export function commas(number) {
  return BigInt(number).toLocaleString("en");
}

export class Figure {
  constructor(root) {
    this.root = root;
    this.page = root.page();
    this.caption = root.locator(".algo-caption");
    this.error = root.locator(".algo-error");
    this.notice = root.locator(".algo-notice");
    this.scene = root.locator(".algo-scene svg").first();
    this.tree = root.locator(".algo-tree svg").first();
    this.tooltip = root.locator(".algo-tooltip").first();
  }

  /** The figure of the first cell that contains the text. */
  static async in(notebook, text) {
    const cell = await notebook.select(await notebook.find(text));
    return new Figure(cell.locator(".algo-figure").first()).settled();
  }

  async settled() {
    await this.root.and(this.page.locator(":not([data-state=busy])")).waitFor();
    return this;
  }

  /** Clicks the caption until the figure says that its files were rebuilt, which it asks once a second at most. */
  async noticesUpdate() {
    const told = this.root.getByText("업데이트되었습니다");
    for (let clicks = 0; clicks < 100 && !(await told.count()); clicks++) await this.caption.click({ delay: 100 });
    await told.waitFor();
  }

  state() {
    return this.root.getAttribute("data-state");
  }

  async says(...parts) {
    const caption = await this.caption.textContent();
    for (const part of parts) assert.ok(caption.includes(part), `"${caption}" lacks "${part}"`);
  }

  box(name) {
    return this.root.locator(`input[type=text][name="${name}"]`);
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** Opens the fold if the control is in it, and returns the control. */
  async reach(control) {
    if (await this.root.locator(".algo-more:not([open]) *").and(control).count()) await this.root.locator(".algo-more > summary").click();
    return control;
  }

  async type(name, value) {
    await this.reach(this.box(name));
    await this.box(name).fill(String(value));
    await this.box(name).press("Enter");
    await this.settled();
  }

  async slide(name, position) {
    await (await this.reach(this.root.locator(`input[type=range][name="${name}"]`))).fill(String(position));
    await this.settled();
  }

  async choose(name, label) {
    await (await this.reach(this.root.locator(`select[name="${name}"]`))).selectOption({ label });
    await this.settled();
  }

  /** Clicks the button or checkbox with this label. */
  async press(name) {
    await this.reach(this.root.getByText(name));
    await this.button(name).or(this.root.getByRole("checkbox", { name })).click();
    await this.settled();
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.settled();
  }

  async paste(text) {
    const area = await this.reach(this.root.locator("textarea"));
    if (!(await area.isVisible())) await this.root.locator(".algo-text summary").click();
    await area.fill(text);
    await area.blur();
    await this.settled();
  }

  /** The figure's sheet or board, in the judge's format. */
  input() {
    return this.root.locator("textarea").inputValue();
  }

  /** Presses the first scene at one point and lets go at another; each is [x, y] from 0 to 1. */
  async drag(from, to = from) {
    await this.scene.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.scene.boundingBox();
    await this.page.mouse.move(x + from[0] * width, y + from[1] * height);
    await this.page.mouse.down();
    await this.page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 3 });
    await this.page.mouse.up();
    await this.settled();
  }

  /** Points at the tree's last leaf, or else at the right of the first chart, and returns the tooltip. */
  async findTooltip() {
    if (await this.tree.count()) {
      await this.tree.locator("text").last().hover();
    } else {
      const canvas = this.root.locator("canvas").first();
      const { width, height } = await canvas.boundingBox();
      await canvas.hover({ position: { x: width - 88, y: height / 2 } });
    }
    await this.tooltip.filter({ hasText: /./ }).waitFor();
    return this.tooltip;
  }

  /** All that the first chart or tree draws. */
  picture() {
    return this.root.locator("canvas, .algo-tree svg").first().evaluate((node) => node.toDataURL?.() ?? node.firstChild.innerHTML);
  }
}
