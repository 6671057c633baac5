// Firefox, driven over WebDriver BiDi, for which it needs no driver.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { temporaryFolder } from "./checkout.js";

const program = ["firefox-esr", "firefox"].find((name) => spawnSync("sh", ["-c", `command -v ${name}`]).status === 0);

export const hasFirefox = program !== undefined;

function printedAddress(firefox) {
  return new Promise((resolve, reject) => {
    let log = "";
    firefox.stderr.setEncoding("utf8").on("data", (text) => {
      const address = (log += text).match(/ws:\/\/127\.0\.0\.1:\d+(?=\s)/);
      if (address) resolve(address[0]);
    });
    firefox.on("close", () => reject(new Error(`Firefox ended:\n${log}`)));
  });
}

/** Opens a page. Its evaluate runs a function there and awaits the result; its goto opens another. */
export async function openInFirefox(t, url) {
  const profile = temporaryFolder();
  // With no names to look up, it reaches nothing but 127.0.0.1.
  writeFileSync(path.join(profile, "user.js"), 'user_pref("network.dns.disabled", true);\n');
  const firefox = spawn(program, ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"], { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(firefox, "close");
  t.after(async () => {
    process.kill(-firefox.pid);
    await closed;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  const socket = new WebSocket(`${await printedAddress(firefox)}/session`);
  await once(socket, "open");

  const waiting = [];
  socket.onclose = () => waiting.forEach(({ reject }) => reject(new Error("Firefox ended")));
  socket.onmessage = ({ data }) => {
    const { id, result, error, message } = JSON.parse(data);
    if (error) waiting[id].reject(new Error(`${error}: ${message}`));
    else waiting[id].resolve(result);
  };
  const send = (method, params) =>
    new Promise((resolve, reject) => socket.send(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params })));
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  const page = {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(run, ...args) {
      const expression = `Promise.resolve((${run})(...${JSON.stringify(args)})).then(JSON.stringify)`;
      const { result, exceptionDetails } = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value && JSON.parse(result.value);
    },
  };
  await page.goto(url);
  return page;
}
