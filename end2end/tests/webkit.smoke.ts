// With SCREENSHOTS set to a folder, this leaves pictures there.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { GAMES, winByHints } from "../support/frame.ts";
import { Server } from "../support/server.ts";
import { type Command, withWebKit } from "../support/webkit.ts";

async function keepPicture(command: Command, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  const script = "return Promise.allSettled(document.getAnimations().map((it) => it.finished))";
  await command("execute/sync", { script: `${script}.then(() => null)`, args: [] });
  writeFileSync(`${folder}/webkit-${name}.png`, await command("screenshot"), "base64");
}

test.skip(!process.env.WEBKIT, "needs xvfb-run, and WebKitWebDriver named in WEBKIT");

test("Monday’s dailies are won in WebKit", async () => {
  test.slow();
  const server = await new Server().start();
  await withWebKit(async (command) => {
    const run = (code: string): Promise<unknown> =>
      command("execute/sync", { script: `return ${code}`, args: [] });
    await command("window/rect", { width: 450, height: 800 });
    for (const game of GAMES) {
      await command("url", { url: `${server.url}/daily/2026-12-21/${game}` });
      await expect.poll(() => run("document.body.hasAttribute('data-hydrated')")).toBe(true);
      await keepPicture(command, game);
      await run(`(${winByHints})()`);
      expect(await run("document.querySelector('#status').textContent")).toMatch(/Solved|Cleared/);
      await keepPicture(command, `${game}-won`);
    }
  }).finally(() => server.remove());
});
