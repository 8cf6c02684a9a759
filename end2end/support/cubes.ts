import type { Page } from "@playwright/test";

/** Where the centre of a cube's side is on the screen, and how squarely that side faces us. */
export async function sideOnScreen(
  page: Page,
  size: number,
  [yaw, pitch]: [number, number],
  cell: number[],
  side: number[],
): Promise<{ x: number; y: number; facing: number }> {
  const project = ([south, east, down]: number[]): number[] => {
    const forward = east * Math.sin(yaw) + south * Math.cos(yaw);
    return [
      east * Math.cos(yaw) - south * Math.sin(yaw),
      forward * Math.sin(pitch) + down * Math.cos(pitch),
      forward * Math.cos(pitch) - down * Math.sin(pitch),
    ];
  };
  const box = await page.locator("#board canvas").boundingBox();
  if (!box) throw new Error("the cubes are not shown");
  const [x, y] = project(cell.map((at, axis) => at - (size - 1) / 2 + side[axis] / 2));
  const scale = Math.min(box.width / Math.SQRT2, box.height / Math.sqrt(3)) / size;
  return {
    x: box.x + box.width / 2 + x * scale,
    y: box.y + box.height / 2 + y * scale,
    facing: project(side)[2],
  };
}
