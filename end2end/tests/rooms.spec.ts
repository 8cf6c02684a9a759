// Three players, each in a browser of their own.

import type { Page } from "@playwright/test";
import { otherDevice, showCode, typeCode, winLevel } from "../support/copy.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  download,
  expectAccessible,
  expectStatus,
  hydrated,
  open,
  piece,
  press,
  unfold,
} from "../support/frame.ts";
import { layoutFaults, textFaults } from "../support/layout.ts";
import { win } from "../support/moves.ts";
import { readQrCode } from "../support/qr.ts";
import { join, lane, makeRoom, solutionsOf, startRace } from "../support/rooms.ts";

const TODAYS_CLEAR = `/daily/${new Date().toISOString().slice(0, 10)}/clear`;

test.afterEach(async ({ browser, context }) => {
  for (const other of browser.contexts()) if (other !== context) await other.close();
});

async function race(page: Page, board: number, from = 0, to?: number): Promise<void> {
  await expect(page.locator(".race h1")).toContainText(`Board ${board} of`);
  await expect(page.locator("#board")).toBeVisible();
  const state = await page.request.get(page.url().replace("/room/", "/api/room/state?id="));
  const moves = solutionsOf("clear", (await state.json()).race.codes)[board - 1];
  for (const index of moves.slice(from, to)) await piece(page, index).dispatchEvent("click");
}

test("a race outlasts a reload and a dropped line, and takes a latecomer", async ({
  page: ann,
  browser,
}) => {
  const [bo, cy] = [await otherDevice(browser), await otherDevice(browser)];
  const address = await makeRoom(ann, "Ann");
  expect(await readQrCode(ann.locator("#invitation"))).toBe(address);
  await join(bo, address, "Bo");
  await expect(ann.locator("#member-count")).toHaveText("2 members");
  await expectAccessible(ann);

  await startRace(ann, "clear", 2);
  await expect(bo.locator("#countdown")).toBeVisible();
  await race(bo, 1, 0, 2);
  await expect(button(bo, "Hint")).toHaveCount(0);
  await bo.reload();
  await race(bo, 1, 2);
  await expect(lane(ann, "Bo")).toContainText("1 of 2");
  expect(await ann.evaluate(layoutFaults, 6)).toEqual([]);
  await expectAccessible(ann);

  await join(cy, address, "Cy");
  await bo.context().setOffline(true);
  await race(bo, 2);
  await bo.context().setOffline(false);
  await expect(lane(cy, "Bo")).toContainText(/\d:\d\d\.\d/);
  for (const board of [1, 2]) await race(cy, board);
  await race(ann, 1);
  await press(ann, "Leave the race", "Give up");
  for (const page of [ann, bo, cy])
    await expect(page.locator("#podium bdi")).toHaveText(["Bo", "Cy", "Ann"]);
  expect(await ann.evaluate(textFaults)).toEqual([]);

  await press(ann, "Projector", "Again");
  await ann.reload();
  await race(cy, 1);
  await expect(lane(ann, "Cy")).toContainText("1 of 2");
  await expect(ann.locator("#board")).toHaveCount(0);
});

test("a daily that is won offline arrives, and only a winner can watch it", async ({
  page: ann,
  browser,
  baseURL,
}) => {
  const [bo, cy] = [await otherDevice(browser, baseURL), await otherDevice(browser, baseURL)];
  const address = await makeRoom(ann, "Ann");
  await join(bo, address, "Bo");
  await join(cy, address, "Cy");
  await open(bo, TODAYS_CLEAR);
  const [moves] = solutionsOf("clear", [await bo.locator("[name=code]").inputValue()]);
  await bo.context().setOffline(true);
  for (const index of moves) await piece(bo, index).dispatchEvent("click");
  await expect(bo.locator("#win")).toBeVisible();
  const row = (page: Page) => page.locator("#today tr", { hasText: "Bo" }).last();
  await expect(row(ann)).not.toContainText("★");
  await bo.context().setOffline(false);
  for (const page of [ann, cy]) await expect(row(page)).toContainText(`★★★${moves.length} moves`);
  await expect(ann.locator("#week tbody tr").first()).toHaveText("Bo1★ 3");

  await open(ann, TODAYS_CLEAR);
  await win(ann);
  await open(ann, address);
  await row(ann).getByRole("button").click();
  await expect(ann.locator("#watching .steps li")).toHaveCount(moves.length);
  await expect(row(cy).getByRole("button")).toHaveCount(0);
});

test("a pack's results are saved with names as text, and go with a removed member", async ({
  page: ann,
  browser,
  baseURL,
}) => {
  const [bo, cy] = [await otherDevice(browser, baseURL), await otherDevice(browser, baseURL)];
  const address = await makeRoom(ann, "Ann");
  await join(bo, address, "=1+1");
  await join(cy, address, "<i>Cy");
  await unfold(ann, "Choose the levels");
  await press(ann, "Set this chapter");
  await winLevel(bo, 2);
  await expect(ann.locator("#pack li", { hasText: "=1+1" })).toContainText("1 of 20");
  await expect(ann.locator("#pack li bdi")).toHaveText(["Ann", "=1+1", "<i>Cy"]);
  expect(await download(ann, "Save as CSV")).toContain('\n"=""=1+1""",1,0,3,0,');

  await open(bo, address);
  await unfold(ann, "Members and settings");
  await ann.getByLabel("Closed to newcomers").check();
  await ann.getByRole("form", { name: "=1+1" }).getByRole("button", { name: "Remove" }).click();
  await press(ann, "Yes");
  await expectStatus(bo, "no member of this room any more");
  await expect(bo.locator("main")).not.toContainText("Ann");
  await expect(cy.locator("#pack li bdi")).toHaveText(["Ann", "<i>Cy"]);
  await press(bo, "Join");
  await expectStatus(bo, "closed to newcomers");

  await press(ann, "Delete the room", "Yes");
  await expect(cy.locator("h1")).toHaveText("This room is gone");
});

test("the owner's page shows the names that stand, no old refusal, and the whole link", async ({
  page: ann,
  browser,
  baseURL,
}) => {
  const address = await makeRoom(ann, "Ann");
  await join(await otherDevice(browser, baseURL), address, "Ann");
  await unfold(ann, "Choose the levels");
  await ann.locator("#pack-link").fill("hello");
  await press(ann, "Set this pack");
  await expectStatus(ann, "/pack/");

  await unfold(ann, "Members and settings");
  const name = ann.getByRole("form", { name: "Ann 2" }).getByLabel("Name");
  await name.fill("Ann");
  await name.press("Enter");
  await expect(name).toHaveValue("Ann 2");
  await expect(ann.locator("#status")).toHaveText("");

  await press(ann, "Projector");
  await expect(ann.getByText(ann.url())).toBeVisible();
});

test("a room is made in two taps, and follows its member to a linked device", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "/games");
  await page.getByRole("link", { name: /Make a room/ }).click();
  await hydrated(page);
  await press(page, "Make the room");
  await expect(page.locator("#member-count")).toHaveText("1 member");

  const laptop = await otherDevice(browser, baseURL);
  await typeCode(laptop, await showCode(page));
  await open(laptop, "/games");
  await laptop.locator("#rooms a").click();
  await unfold(laptop, "Members and settings");
  await press(laptop, "Leave the room", "Yes");
  await expectStatus(laptop, "You have left");
});
