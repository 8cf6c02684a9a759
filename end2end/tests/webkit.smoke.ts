// With SCREENSHOTS set to a folder, this leaves pictures there.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { otherDevice, showCode, winLevel } from "../support/copy.ts";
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

/**
 * Runs inside a page, and says in its title what is left. It does not delete the database: WebKit can put
 * that off for as long as it keeps an earlier page frozen.
 */
function emptyStorage(): void {
  localStorage.clear();
  sessionStorage.clear();
  const opening = indexedDB.open("unshuffle", 1);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("entries", "readwrite");
    transaction.objectStore("entries").clear();
    const left = transaction.objectStore("entries").count();
    transaction.oncomplete = () => {
      opening.result.close();
      document.title = `${left.result} entries`;
    };
  };
}

test.skip(!process.env.WEBKIT, "needs xvfb-run, and WebKitWebDriver named in WEBKIT");

test("in WebKit, Monday’s dailies are won, come back from the cookie, and join a record of Chromium’s", async ({
  browser,
}) => {
  test.slow();
  const server = await new Server().start();
  await withWebKit(async (command) => {
    const run = (code: string): Promise<unknown> =>
      command("execute/sync", { script: `return ${code}`, args: [] });
    await command("window/rect", { width: 450, height: 800 });
    const visit = async (path: string): Promise<void> => {
      await command("url", { url: server.url + path });
      await expect.poll(() => run("document.body.hasAttribute('data-hydrated')")).toBe(true);
    };
    const expectText = (selector: string, text: string): Promise<void> =>
      expect
        .poll(() => run(`document.querySelector('${selector}')?.textContent ?? ''`))
        .toContain(text);
    for (const game of GAMES) {
      await visit(`/daily/2026-12-21/${game}`);
      await keepPicture(command, game);
      // The driver can wait for ever on a long promise, so the page is asked instead.
      await run(`void (${winByHints})()`);
      const isWon = (): Promise<unknown> => run("document.querySelector('.won') !== null");
      await expect.poll(isWon, { timeout: 60_000 }).toBe(true);
      expect(await run("document.querySelector('#status').textContent")).toMatch(/Solved|Cleared/);
      await keepPicture(command, `${game}-won`);
    }

    await visit("/stats");
    await expectText("#copy-state:not(.copying)", "Last copied");
    await command("url", { url: `${server.url}/healthz` });
    await run(`void (${emptyStorage})()`);
    await expect.poll(() => run("document.title")).toBe("0 entries");
    await visit("/stats");
    await expectText("#totals", "Won8");
    await visit("/daily/2026-12-21/clear");
    await expectText("#status", "Cleared");

    const chromium = await otherDevice(browser, server.url);
    await winLevel(chromium, 1);
    await visit(`/stats#link=${await showCode(chromium)}`);
    await run("document.querySelector('#copy-panel .primary').click()");
    await expectText("#totals", "Won9");
    await expect(chromium.locator("#totals")).toContainText("Won9");
    await keepPicture(command, "linked");
  }).finally(() => server.remove());
});
