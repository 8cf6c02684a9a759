import { expect, type Page } from "@playwright/test";
import { hintTheMove } from "./frame.ts";

/** Wins a game whose pieces are tapped, by hints and with no pointer. */
export async function winByKeyboard(page: Page): Promise<void> {
  const hinted = page.locator("#board .hinted:not(.selected, [inert])");
  await page.locator("#board").focus();
  while (!(await page.locator(".won").count())) {
    await hintTheMove(page, () => page.keyboard.press("h"));
    await expect(hinted.first()).toBeFocused();
    for (let left = await hinted.count(); left > 0; left--) {
      while (!(await hinted.and(page.locator(":focus")).count())) {
        await page.keyboard.press("ArrowRight");
      }
      await page.keyboard.press("Enter");
    }
    await expect(
      page.locator("#board:focus, #board :not([inert]):focus, #next:focus"),
    ).toBeAttached();
  }
}
