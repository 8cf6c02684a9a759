import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Json } from "./server.ts";

type Command = (name: string, parameters: Json) => Promise<Json>;

/** Drives a stock Firefox by Marionette, since Playwright needs commands that the ESR lacks. */
export async function withFirefox(use: (command: Command) => Promise<void>): Promise<void> {
  const profile = mkdtempSync(join(tmpdir(), "unshuffle-"));
  writeFileSync(join(profile, "user.js"), 'user_pref("marionette.port", 0);');
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const firefox = spawn(process.env.FIREFOX ?? "firefox", flags, { stdio: "ignore" });
  const ended = once(firefox, "exit");
  try {
    const file = join(profile, "MarionetteActivePort");
    const port = (): number => (existsSync(file) ? Number(readFileSync(file, "utf8")) : 0);
    await expect.poll(port, { timeout: 60_000 }).toBeGreaterThan(0);
    const socket = connect(port(), "127.0.0.1");
    const incoming = messages(socket);
    await incoming.next();
    const command: Command = async (name, parameters) => {
      const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      const [, , error, result] = (await incoming.next()).value;
      if (error) throw new Error(error.message);
      return result?.value;
    };
    await command("NewSession", {});
    await use(command).finally(() => socket.destroy());
  } finally {
    firefox.kill("SIGKILL");
    await ended;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** Each is its length in bytes, a colon and JSON. */
async function* messages(stream: AsyncIterable<Buffer>): AsyncGenerator<Json> {
  let unread = Buffer.alloc(0);
  for await (const chunk of stream) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + Number.parseInt(unread.toString("latin1", 0, start), 10);
    if (!(unread.length >= end)) continue;
    yield JSON.parse(unread.toString("utf8", start, end));
    unread = unread.subarray(end);
  }
}
