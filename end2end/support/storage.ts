import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectStatus, open } from "./frame.ts";
import type { Json } from "./server.ts";

export function sample(name: string): Json {
  return JSON.parse(readFileSync(`samples/${name}.json`, "utf8"));
}

/** Goes to an empty page that shares the site's storage. */
export async function leave(page: Page, origin = ""): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route(`${origin}/empty`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${origin}/empty`);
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

/** Removes all that the site's scripts have stored, as Safari does after a week. Runs inside a page. */
export async function eraseStorage(): Promise<void> {
  localStorage.clear();
  sessionStorage.clear();
  const deleting = indexedDB.deleteDatabase("unshuffle");
  await new Promise((resolve) => deleting.addEventListener("success", resolve));
}

/** Leaves the browser nothing but its cookies. */
export async function keepOnlyCookies(page: Page, origin = ""): Promise<void> {
  await leave(page, origin);
  await page.evaluate(eraseStorage);
}

/** Makes the browser a stranger to the site. */
export async function forgetAll(page: Page): Promise<void> {
  await keepOnlyCookies(page);
  await page.context().clearCookies();
}

/** Every key of the database with its text, once `change` has had its way with each text. */
export function database(page: Page, change = ["", ""]): Promise<Record<string, string>> {
  return page.evaluate(async ([pattern, replacement]) => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const connection = await result(indexedDB.open("unshuffle", 1));
    const entries = connection.transaction("entries", "readwrite").objectStore("entries");
    const all: Record<string, string> = {};
    for (const key of await result(entries.getAllKeys())) {
      const text: string = await result(entries.get(key));
      all[String(key)] = text.replace(new RegExp(pattern, "g"), replacement);
      await result(entries.put(all[String(key)], key));
    }
    connection.close();
    return all;
  }, change);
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

/** Until the next load, the database refuses writes as a full one does. */
export async function fillDatabase(page: Page): Promise<void> {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    addEventListener("room", () => Object.assign(IDBObjectStore.prototype, { put }));
  });
}

/** The record finds no room anywhere in the browser. */
export async function fillAll(page: Page): Promise<void> {
  await fillStorage(page);
  await fillDatabase(page);
}

export async function makeRoom(page: Page): Promise<void> {
  await page.evaluate(() => {
    localStorage.removeItem("filler");
    dispatchEvent(new Event("room"));
  });
}

/** Gives the player a win of each of these levels, by an imported file. */
export async function importWins(page: Page, game: string, levels: number[]): Promise<void> {
  const win = { moves: 9, par: null, seconds: 9, help: 0 };
  const played = levels.map((level) => [game, { begun_at: 1e12 + level, level, win }]);
  const buffer = Buffer.from(JSON.stringify({ format: 3, records: [], played }));
  await open(page, "/stats");
  await page
    .getByLabel("Import results")
    .setInputFiles({ name: "wins.json", mimeType: "", buffer });
  await expectStatus(page, "Imported");
}
