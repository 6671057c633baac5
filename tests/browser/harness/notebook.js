// A notebook open in JupyterLab. Cells are given by index, from 0.

export class Notebook {
  constructor(page) {
    this.page = page;
  }

  /** Waits until the notebook can be read. */
  async shown() {
    await this.page.waitForFunction(() => window.jupyterapp?.shell.currentWidget?.context?.isReady);
    await this.page.locator("#jupyterlab-splash").waitFor({ state: "detached" });
    return this;
  }

  /** Waits until the notebook shows and its kernel answers. */
  async ready() {
    await this.page.waitForFunction(() => {
      const panel = window.jupyterapp?.shell.currentWidget;
      const kernel = panel?.sessionContext?.session?.kernel;
      return panel?.context?.isReady && kernel?.connectionStatus === "connected";
    });
    // Not its status, which JupyterLab gives as unknown until GoNB has run a cell.
    await this.page.evaluate(() =>
      window.jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestKernelInfo(),
    );
    return this.shown();
  }

  /** The cell's element, for Playwright. */
  cell(index) {
    return this.page.locator(`.jp-Notebook .jp-Cell[data-windowed-list-index="${index}"]`);
  }

  /** Every cell as it would be saved, with source as one string. */
  cells() {
    return this.page.evaluate(
      () => window.jupyterapp.shell.currentWidget.content.model.toJSON().cells,
    );
  }

  /** The index of the first code cell whose source contains text. */
  async find(text) {
    const cells = await this.cells();
    const index = cells.findIndex((cell) => cell.cell_type === "code" && cell.source.includes(text));
    if (index < 0) throw new Error(`no code cell contains ${text}`);
    return index;
  }

  /** Makes the cell the active one, scrolls to it and returns its element. */
  async select(index) {
    await this.page.evaluate(async (i) => {
      const notebook = window.jupyterapp.shell.currentWidget.content;
      notebook.deselectAll();
      notebook.activeCellIndex = i;
      await notebook.scrollToItem(i, "start");
    }, index);
    return this.cell(index);
  }

  /** Types new source over the cell's. */
  async edit(index, source) {
    const cell = await this.select(index);
    await cell.locator(".cm-content").click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(source);
  }

  /** Runs the cell to its end and returns its element. */
  async run(index) {
    const cell = await this.select(index);
    await this.command("notebook:run-cell");
    return cell;
  }

  /** Runs every cell, and throws if one fails. */
  async runAll() {
    await this.command("notebook:run-all-cells");
    const outputs = (await this.cells()).flatMap((cell) => cell.outputs ?? []);
    const error = outputs.find((output) => output.output_type === "error");
    if (error) throw new Error(`a cell failed: ${error.evalue}`);
  }

  /** Runs a JupyterLab command, such as "kernelmenu:interrupt", to its end. */
  async command(id, args = {}) {
    await this.page.evaluate(
      async ([id, args]) => void (await window.jupyterapp.commands.execute(id, args)),
      [id, args],
    );
  }

  async save() {
    await this.page.evaluate(() => window.jupyterapp.shell.currentWidget.context.save());
  }

  async restartKernel() {
    await this.page.evaluate(() =>
      window.jupyterapp.shell.currentWidget.sessionContext.restartKernel(),
    );
    await this.ready();
  }

  async reload() {
    this.page.once("dialog", (dialog) => dialog.accept());
    await this.page.reload();
    await this.ready();
  }

  /** name is "Light" or "Dark". The choice holds for the server's other pages too. */
  async setTheme(name) {
    await this.command("apputils:change-theme", { theme: `JupyterLab ${name}` });
    const body = this.page.locator(`body[data-jp-theme-name="JupyterLab ${name}"]`);
    await body.waitFor({ state: "attached" });
    await this.ready();
  }

  /** Ends the kernel and closes the page. */
  async close() {
    await this.page.evaluate(() => window.jupyterapp.shell.currentWidget.sessionContext.shutdown());
    await this.page.close();
  }
}
