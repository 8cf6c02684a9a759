import type { Page } from "@playwright/test";

/** Chooses a photo that can be told from others by its width. */
export async function choosePhoto(page: Page, width: number): Promise<void> {
  const clip = { x: 0, y: 0, width, height: 40 };
  const buffer = await page.screenshot({ type: "jpeg", scale: "css", clip });
  await page
    .getByLabel("Use your own photo")
    .setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
}

/** The width and the height of the photo on the tiles; none if there is none. */
export function photoSize(page: Page): Promise<number[]> {
  return page.getByRole("main").evaluate(async (main) => {
    const image = new Image();
    image.src = main.style.getPropertyValue("--picture").slice(4, -1);
    return image.decode().then(
      () => [image.width, image.height],
      () => [],
    );
  });
}
