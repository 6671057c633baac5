// Real JupyterLab, started by `make lab` on a temporary copy of the notebooks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { lessons, NOTEBOOKS, notebookOf, ROOT, temporaryFolder } from "./checkout.js";
import { newPage } from "./chromium.js";
import { Notebook } from "./notebook.js";

const WITHOUT_GOPLS = { ...process.env, COMPLETION: "no" };

/**
 * Resolves when the server listens. It serves a new copy of the lessons,
 * or options.folder if given; options.port is the port it tries first.
 * options.root is another checkout, where the folder "" means the reader's copies.
 */
export async function startLab({ root = ROOT, env = WITHOUT_GOPLS, folder, port = 20_000 + (process.pid % 10_000) } = {}) {
  const home = temporaryFolder();
  folder ??= copyLessons(path.join(home, "notebooks"));
  const options = [
    "--no-browser",
    `--port=${port}`,
    "--expose-app-in-browser",
    `--LabApp.workspaces_dir='${home}/workspaces'`,
    `--LabApp.user_settings_dir='${home}/settings'`,
  ];
  const make = spawn("make", ["lab", `DIR=${folder}`, `ARGS=${options.join(" ")}`], {
    cwd: root,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(make, "close");
  return labAt(await listeningAddress(make), folder, async () => {
    make.kill();
    await closed;
    rmSync(home, { recursive: true });
  });
}

/** The JupyterLab that run.js started for all tests, whose lessons none may change; or else one of its own. */
export async function sharedLab() {
  if (!process.env.SHARED_LAB) return startLab();
  const { url, folder } = JSON.parse(process.env.SHARED_LAB);
  return labAt(new URL(url), folder, () => {});
}

function labAt(url, folder, stop) {
  const token = url.searchParams.get("token");
  let opened = 0;

  return {
    /** The address that `make lab` prints. */
    url,
    token,
    folder,
    stop,

    /** Adds an unexecuted notebook; see notebookOf. */
    write(name, cells) {
      writeFileSync(path.join(folder, name), notebookOf(cells));
    },

    /** Opens a notebook in a new page and workspace. */
    async show(browser, name, pageOptions) {
      const page = await newPage(browser, pageOptions);
      const tree = `/lab/workspaces/test-${process.pid}-${opened++}/tree/${encodeURIComponent(name)}`;
      await page.goto(`${url.origin}${tree}?token=${token}`);
      return new Notebook(page).shown();
    },

    /** The same, and waits for its kernel. */
    async open(browser, name, pageOptions) {
      return (await this.show(browser, name, pageOptions)).ready();
    },
  };
}

function copyLessons(folder) {
  mkdirSync(folder);
  for (const name of lessons()) copyFileSync(path.join(NOTEBOOKS, name), path.join(folder, name));
  return folder;
}

/** The address that a starting Jupyter prints, which it does a moment before it listens. */
export async function listeningAddress(server) {
  const url = new URL(await printedAddress(server));
  while (server.exitCode === null && !(await answers(url))) await setTimeout(20);
  return url;
}

function answers(url) {
  return fetch(new URL("/api", url)).then(
    (response) => response.ok,
    () => false,
  );
}

function printedAddress(make) {
  return new Promise((resolve, reject) => {
    let log = "";
    make.stderr.setEncoding("utf8").on("data", (text) => {
      log += text;
      const address = log.match(/http:\/\/127\.0\.0\.1:\S+token=\w+(?=\s)/);
      if (address) resolve(address[0]);
    });
    make.on("close", () => reject(new Error(`make lab ended:\n${log}`)));
  });
}
