import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Json } from "./server.ts";

export function sample(name: string): Json {
  return JSON.parse(readFileSync(`samples/${name}.json`, "utf8"));
}

/** Goes to an empty page that shares the site's storage. */
export async function leave(page: Page): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route("/empty", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/empty");
}

/** Puts entries into `localStorage` and the database. */
export async function store(
  page: Page,
  local: Record<string, string>,
  database: Record<string, string> = {},
): Promise<void> {
  await leave(page);
  await page.evaluate(
    async ([local, database]) => {
      Object.assign(localStorage, local);
      const opening = indexedDB.open("unshuffle", 1);
      opening.onupgradeneeded = () => {
        const entries = opening.result.createObjectStore("entries");
        for (const [key, text] of Object.entries(database)) entries.put(text, key);
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    },
    [local, database],
  );
}

/** Fills `localStorage` to its last character. */
export async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

export async function makeRoom(page: Page): Promise<void> {
  await page.evaluate(() => localStorage.removeItem("filler"));
}

/** Until the next load, the database refuses writes as a full one does. */
export async function fillDatabase(page: Page): Promise<void> {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
}
