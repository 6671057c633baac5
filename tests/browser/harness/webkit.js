// WebKit, Safari's engine, driven over WebDriver on a display of its own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

export const hasWebKit = ["xvfb-run", "WebKitWebDriver"].every((name) => spawnSync("sh", ["-c", `command -v ${name}`]).status === 0);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a page. Its evaluate runs a function there and awaits the result; its goto opens another. */
export async function openInWebKit(t, url) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  t.after(() => process.kill(-driver.pid));
  const address = `http://127.0.0.1:${port}`;
  const post = async (path, body) => {
    const { value } = await (await fetch(address + path, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  while (driver.exitCode === null && !(await fetch(`${address}/status`).catch(() => false))) await setTimeout(100);
  const { sessionId } = await post("/session", { capabilities: { alwaysMatch: { timeouts: { script: 60_000 } } } });
  const goto = (url) => post(`/session/${sessionId}/url`, { url });
  await goto(url);
  return { goto, evaluate: (run, ...args) => post(`/session/${sessionId}/execute/sync`, { script: `return (${run})(...arguments)`, args }) };
}
