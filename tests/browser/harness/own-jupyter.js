// A reader's own Jupyter: Notebook 7 in an environment and a home of its own, with none of our settings.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { ROOT, temporaryFolder } from "./checkout.js";
import { listeningAddress } from "./lab.js";

const execute = promisify(execFile);

/** Installs scripts/environments/NAME.txt if need be, and returns its folder of programs. */
export async function testEnvironment(name) {
  await execute(path.join(ROOT, "scripts/environment.sh"), [name]);
  return path.join(ROOT, ".algonote/envs", name, "bin");
}

/** The variables of a shell outside `make`, whose Jupyter keeps everything under home. */
export function outsideEnvironment(home) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(JUPYTER|ALGONOTE|GOWORK$)/.test(name));
  return { ...Object.fromEntries(inherited), JUPYTER_DATA_DIR: path.join(home, "data"), JUPYTER_CONFIG_DIR: path.join(home, "config") };
}

/** Runs `make kernel`, then serves an empty folder. */
export async function startOwnJupyter() {
  const home = temporaryFolder();
  const folder = path.join(home, "notebooks");
  mkdirSync(folder);
  const env = outsideEnvironment(home);
  const [bin] = await Promise.all([testEnvironment("notebook"), execute("make", ["kernel", `DIR=${ROOT}`, "COMPLETION=no"], { cwd: ROOT, env })]);
  const options = ["--no-browser", "--ip=127.0.0.1", `--port=${30_000 + (process.pid % 2_000)}`, "--expose-app-in-browser"];
  // Nothing here may ask another host for news.
  options.push("--LabApp.news_url=", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate", "--LabApp.extension_manager=readonly");
  if (process.getuid() === 0) options.push("--allow-root");
  const server = spawn(path.join(bin, "python"), ["-m", "notebook", ...options], { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(server, "close");
  const url = await listeningAddress(server);
  return {
    folder,
    /** The address of a notebook in Notebook 7. */
    addressOf: (name) => `${url.origin}/notebooks/${encodeURIComponent(name)}${url.search}`,
    /** Trusts a notebook of the folder, as the reader would from a terminal. */
    trust: (name) => execute(path.join(bin, "python"), [path.join(bin, "jupyter-trust"), name], { cwd: folder, env }),
    async stop() {
      server.kill();
      await closed;
      rmSync(home, { recursive: true });
    },
  };
}
