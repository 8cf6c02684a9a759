import { expect, test } from "@playwright/test";
import { withFirefox } from "../support/firefox.ts";
import { GAMES, winByHints } from "../support/frame.ts";
import { Server } from "../support/server.ts";

test.skip(!process.env.FIREFOX, "needs Firefox, named in FIREFOX");

test("Monday’s dailies are won in Firefox", async () => {
  const server = await new Server().start();
  await withFirefox(async (command) => {
    const run = (code: string): Promise<unknown> =>
      command("ExecuteScript", { script: `return ${code}`, args: [] });
    for (const game of GAMES) {
      await command("Navigate", { url: `${server.url}/daily/2026-12-21/${game}` });
      await expect.poll(() => run("document.body.hasAttribute('data-hydrated')")).toBe(true);
      await run(`(${winByHints})()`);
      expect(await run("document.querySelector('#status').textContent")).toMatch(/Solved|Cleared/);
    }
  }).finally(() => server.remove());
});
