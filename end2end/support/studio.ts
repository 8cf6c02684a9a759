import { expect, type Locator, type Page } from "@playwright/test";
import { download, expectStatus, open, press } from "./frame.ts";
import type { Json } from "./server.ts";

export function heading(page: Page): Locator {
  return page.locator("#set");
}

export function field(page: Page, label: string): Locator {
  return page.getByLabel(label, { exact: true });
}

export function codes(puzzles: Json[]): string[] {
  return puzzles.map((puzzle) => puzzle.code);
}

export async function generate(page: Page, query: string): Promise<void> {
  await open(page, `/studio?${query}`);
  await press(page, "Generate");
  await expect(page.getByRole("status")).toContainText("Added", { timeout: 90_000 });
}

export async function chooseFile(page: Page, label: string, text: string): Promise<void> {
  const file = { name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) };
  await field(page, label).setInputFiles(file);
}

export async function openPack(page: Page, name: string, puzzles: Json[]): Promise<void> {
  await chooseFile(page, "Open a pack", JSON.stringify({ format: 1, name, puzzles }));
  await expectStatus(page, "Every puzzle verified");
}

/** The puzzles of the open set, as its file has them. */
export async function saved(page: Page): Promise<Json[]> {
  return JSON.parse(await download(page, "Save the set")).puzzles;
}
