import type { Locator } from "@playwright/test";
import jsQR from "jsqr";

/** What a camera would read from an SVG on the page. */
export async function readQrCode(picture: Locator): Promise<string> {
  const SIDE = 300;
  const pixels = await picture.locator("svg").evaluate(async (svg, side) => {
    const file = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    await image.decode();
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context?.drawImage(image, 0, 0, side, side);
    return [...(context?.getImageData(0, 0, side, side).data ?? [])];
  }, SIDE);
  return jsQR.default(Uint8ClampedArray.from(pixels), SIDE, SIDE)?.data ?? "";
}
