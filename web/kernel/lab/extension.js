// The entry of lab.js: the extension that gives JupyterLite our kernel, and looks after the reader's files there.
// Like web/renderer, it is its own module-federation container.
import { element } from "../../figure/dom.js";
import { loadBackup, saveBackup } from "../../practice/backup.js";
import { onSite } from "../../practice/site.js";
import { Toolchain } from "../building/toolchain.js";
import { describeStatus } from "../status.js";
import { refreshCopies } from "./copies.js";
import { LabFolder } from "./folder.js";
import { kernelClass, SPEC } from "./kernel.js";
import { DATABASE, readShelf } from "./shelf.js";
import { withTrust } from "./stamp.js";

/** @typedef {any} Jupyter One of JupyterLab's objects, whose types are not installed. */

/** The names that JupyterLite gives new files, by its counter of each. */
const UNTITLED = { notebook: /(?:^|\/)Untitled(\d*)\.ipynb$/, directory: /(?:^|\/)Untitled Folder(\d*)$/, file: /(?:^|\/)untitled(\d*)\.\w+$/ };

/** @type {Record<string, Record<string, { get(): Promise<() => Jupyter> }>>} the application's own modules, by name and version */
let shared;

/** @param {string} name */
const sharedModule = async (name) => (await Object.values(shared[name])[0].get())();

/**
 * @param {Jupyter} lite the module @jupyterlite/services
 * @param {Jupyter} Notification
 */
function kernelPlugin({ BaseKernel, IKernelClient, IKernelSpecs }, Notification) {
  /** @type {string | undefined} */
  let notice;
  /** @param {import("../types.js").Status} [status] */
  function showDownload(status) {
    if (status?.phase === "loading") {
      notice ??= Notification.emit(describeStatus(status), "in-progress", { autoClose: false });
      Notification.update({ id: notice, message: describeStatus(status), progress: status.done / status.total });
    } else if (notice) {
      Notification.dismiss(notice);
      notice = undefined;
    }
  }
  return {
    id: "algonote:kernel",
    autoStart: true,
    requires: [IKernelSpecs, IKernelClient],
    /** @type {(app: Jupyter, specs: Jupyter, client: Jupyter) => void} */
    activate(app, specs, client) {
      const folderAt = (/** @type {string} */ location) => new LabFolder(location, () => app.commands.execute("filebrowser:refresh"));
      const LabKernel = kernelClass(BaseKernel, new Toolchain(onSite("kernel/")), folderAt, showDownload);
      specs.register({ spec: SPEC, create: async (/** @type {Jupyter} */ options) => new LabKernel(options) });
      // JupyterLite only drops the cells that wait, and does not tell the kernel.
      const dropWaiting = client.interrupt.bind(client);
      client.interrupt = async (/** @type {string} */ id) => {
        await dropWaiting(id);
        (await client.getModel(id)).interrupt();
      };
    },
  };
}

/**
 * @param {Jupyter} services the module @jupyterlab/services
 * @param {Jupyter} mainMenu the module @jupyterlab/mainmenu
 * @param {Jupyter} Notification
 * @param {string[]} offered the new texts beside edited copies
 */
function filesPlugin({ IDefaultDrive }, { IMainMenu }, Notification, offered) {
  return {
    id: "algonote:files",
    autoStart: true,
    requires: [IDefaultDrive, IMainMenu],
    /** @type {(app: Jupyter, drive: Jupyter, menu: Jupyter) => void} */
    activate({ commands, restored }, drive, menu) {
      distrustUploads(drive);
      void countUntitled(drive);
      const saveAll = () => commands.execute("docmanager:save-all");
      /** @param {File} file */
      const load = async (file) => {
        await saveAll();
        await loadBackup(file);
        location.reload();
      };
      const picker = element("input", { type: "file" });
      picker.onchange = () => picker.files?.[0] && load(picker.files[0]).catch((error) => Notification.error(error.message, { autoClose: false }));
      commands.addCommand("algonote:save-backup", { label: "기록을 파일로 저장", execute: () => saveAll().then(saveBackup) });
      commands.addCommand("algonote:load-backup", { label: "기록 불러오기", execute: () => ((picker.value = ""), picker.click()) });
      menu.fileMenu.addGroup([{ command: "algonote:save-backup" }, { command: "algonote:load-backup" }], 7);
      void restored.then(() => {
        for (const path of offered) {
          const actions = [{ label: "새 판 열기", callback: () => commands.execute("docmanager:open", { path }) }];
          Notification.info(`내가 고친 노트북은 그대로 두고, 새 판을 옆에 놓았습니다: ${path}`, { autoClose: false, actions });
        }
      });
    },
  };
}

/**
 * An uploaded notebook may be a stranger's, and its scripts would reach all the reader's work on this site.
 * @param {Jupyter} drive
 */
function distrustUploads(drive) {
  const save = drive.save.bind(drive);
  drive.save = async (/** @type {string} */ path, /** @type {Jupyter} */ options) => {
    const saved = await save(path, options);
    const isUpload = options?.format === "base64" && (options.chunk ?? -1) === -1;
    return isUpload && saved.type === "notebook" ? save(path, { type: "notebook", format: "json", content: withTrust(saved.content, false) }) : saved;
  };
}

/**
 * JupyterLite numbers new files without looking, and would write over those that a backup brought.
 * @param {Jupyter} drive
 */
async function countUntitled(drive) {
  const [paths, counters] = [[...(await readShelf()).keys()], await drive.counters];
  for (const [kind, pattern] of Object.entries(UNTITLED)) {
    const numbers = paths.flatMap((path) => pattern.exec(path)?.slice(1).map(Number) ?? []);
    if (numbers.length > 0) await counters.setItem(kind, Math.max(...numbers, (await counters.getItem(kind)) ?? 0));
  }
}

/**
 * While a long notebook opens, this JupyterLab's table of contents trips over headings that it has yet to list.
 * @param {Jupyter} notebook the module @jupyterlab/notebook
 */
function mendHeadings({ NotebookToCModel: { prototype } }) {
  const { getCellHeadings } = prototype;
  prototype.getCellHeadings = function (/** @type {Jupyter} */ cell) {
    return getCellHeadings.call(this, cell).filter(Boolean);
  };
}

const container = {
  /** @param {typeof shared} scope */
  init(scope) {
    shared = scope;
  },
  async get() {
    (await sharedModule("@jupyterlab/coreutils")).PageConfig.setOption("contentsStorageName", DATABASE);
    mendHeadings(await sharedModule("@jupyterlab/notebook"));
    // Before any notebook opens. If it fails, the copies stay as they are until the next visit.
    const offered = await refreshCopies().catch(() => []);
    const [lite, services, mainMenu, { Notification }] = await Promise.all(["@jupyterlite/services", "@jupyterlab/services", "@jupyterlab/mainmenu", "@jupyterlab/apputils"].map(sharedModule));
    return () => ({ __esModule: true, default: [kernelPlugin(lite, Notification), filesPlugin(services, mainMenu, Notification, offered)] });
  },
};
Object.assign((/** @type {{ _JUPYTERLAB?: object }} */ (globalThis)._JUPYTERLAB ??= {}), { "algonote-kernel": container });
