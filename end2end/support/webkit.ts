import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Json } from "./server.ts";

/** A WebDriver command of the session. Without parameters it is a GET. */
export type Command = (path: string, parameters?: Json) => Promise<Json>;

/** Drives WebKitGTK, which has Safari's engine, on a display of its own, since it has no headless mode. */
export async function withWebKit(use: (command: Command) => Promise<void>): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "unshuffle-"));
  const port = await freePort();
  const driver = [process.env.WEBKIT ?? "WebKitWebDriver", `--port=${port}`];
  const display = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
  // Detached, the display, the driver and the browser are one group, and can be ended together.
  const group = spawn("xvfb-run", [...display, ...driver], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, TMPDIR: home },
  });
  await once(group, "spawn");
  const ended = once(group, "exit");
  const send: Command = async (path, parameters) => {
    const request = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value }: Json = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status")).toPass({ timeout: 60_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    const { sessionId } = await send("session", { capabilities });
    await use((path, parameters) => send(`session/${sessionId}/${path}`, parameters));
  } finally {
    if (group.pid && group.exitCode === null) process.kill(-group.pid, "SIGTERM");
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** The driver does not tell which port it took. */
async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}
