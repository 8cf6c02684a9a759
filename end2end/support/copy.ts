import { type Browser, expect, type Page } from "@playwright/test";
import { expectStatus, open, press } from "./frame.ts";
import { win } from "./moves.ts";
import type { Json } from "./server.ts";

/** Waits on `/stats` until the server has all that this browser has. */
export async function copied(page: Page): Promise<void> {
  if (!page.url().endsWith("/stats")) await open(page, "/stats");
  await expect(page.locator("#copy-state:not(.copying, .problem)")).toContainText("Last copied");
}

export async function winLevel(page: Page, level: number): Promise<void> {
  await open(page, `/levels/clear/${level}`);
  await win(page);
}

export async function expectLevels(page: Page, count: number): Promise<void> {
  await expect(page.locator("#totals")).toContainText(`Levels${count}Stars${3 * count}`);
}

/** A page of another browser. */
export async function otherDevice(browser: Browser, baseURL?: string): Promise<Page> {
  return (await browser.newContext(baseURL ? { baseURL } : {})).newPage();
}

/** Has `/stats` show a code, and gives it. */
export async function showCode(page: Page): Promise<string> {
  await open(page, "/stats");
  await press(page, "Link a device");
  await expect(page.locator("#link-code")).toHaveText(/^\w{4}-\w{4}$/);
  return page.locator("#link-code").innerText();
}

/** Types a code or a recovery key, and agrees to link. */
export async function typeCode(page: Page, code: string, news = "Linked."): Promise<void> {
  await open(page, "/stats");
  await press(page, "Link a device");
  await page.getByLabel("Code from another device, or recovery key").fill(code);
  await press(page, "Use it", "Yes, link");
  await expectStatus(page, news);
}

/** A device without a browser, which speaks to `/api/record` itself. */
export class Device {
  cookie = "";
  #round: number | null = null;
  #since = 0;

  call(entries: Json[]): Json {
    return { wants_a_copy: true, round: this.#round, since: this.#since, entries };
  }

  /** Gives the entries that came back. It throws unless the server says that `entries` are kept. */
  async exchange(url: string, entries: Json[]): Promise<Json[]> {
    const news: Json[] = [];
    for (let unsent = entries; ; ) {
      const response = await fetch(`${url}/api/record/exchange`, {
        method: "POST",
        headers: { cookie: this.cookie },
        body: JSON.stringify({ call: this.call(unsent) }),
      });
      const answer: Json = await response.json();
      if (!response.ok || answer.refusal) throw new Error(JSON.stringify(answer));
      this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
      if (answer.round !== null && answer.round === this.#round) unsent = [];
      else if (this.#round !== null) throw new Error("the server has forgotten this device");
      this.#round = answer.round;
      this.#since = answer.since;
      news.push(...answer.entries);
      if (unsent !== entries && !answer.has_more) return news;
    }
  }

  /** All that the server holds. */
  record(url: string): Promise<Json[]> {
    this.#since = 0;
    return this.exchange(url, []);
  }
}
