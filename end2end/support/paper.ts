// Reading a PDF as a person reads paper: words, and where they stand.

import { getDocumentProxy } from "unpdf";

/** A text, and its middle. `y` runs down the page. */
export type Label = { text: string; x: number; y: number };

/** The texts of each page, in the order that they were drawn. */
export async function readPages(pdf: Buffer): Promise<Label[][]> {
  const document = await getDocumentProxy(new Uint8Array(pdf));
  const pages: Label[][] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const { items } = await (await document.getPage(number)).getTextContent();
    const labels = items.flatMap((item) => {
      if (!("str" in item) || !item.str.trim()) return [];
      const [x, y] = item.transform.slice(4);
      return [{ text: item.str, x: x + item.width / 2, y: -y - item.height / 3 }];
    });
    pages.push(labels);
  }
  return pages;
}

export function prose(labels: Label[]): string {
  return labels
    .map((label) => label.text)
    .join(" ")
    .replace(/\s+/g, " ");
}

/** One grid of a printed board. */
export type Grid = { columns: Label[]; rows: Label[]; layer?: string; marks: Label[] };

/** Each grid begins with letters along its top, and then numbers down its left. */
export function grids(labels: Label[]): Grid[] {
  const found: Grid[] = [];
  const isAbove = (label: Label, next?: Label): boolean =>
    next !== undefined && next.y > label.y && next.x < label.x;
  for (let at = 0; at < labels.length; ) {
    const rest = labels.slice(at);
    const top = rest.findIndex(
      (it) => !/^[A-Za-z]$/.test(it.text) || Math.abs(it.y - rest[0].y) > 1,
    );
    if (top < 1 || !/^\d+$/.test(rest[top].text) || !isAbove(rest[0], rest[top])) {
      found.at(-1)?.marks.push(rest[0]);
      at++;
      continue;
    }
    const side = rest
      .slice(top)
      .filter((_, index, all) =>
        all
          .slice(0, index + 1)
          .every((above) => /^\d+$/.test(above.text) && Math.abs(above.x - all[0].x) < 1),
      );
    const corner = rest[top + side.length];
    const layer = corner && Math.abs(corner.y - rest[0].y) < 1 ? corner.text : undefined;
    found.push({ columns: rest.slice(0, top), rows: side, layer, marks: [] });
    at += top + side.length + Number(layer !== undefined);
  }
  return found;
}

/** The headings that a name such as `C4` joins. */
export function headingsOf(grid: Grid, name: string): [Label, Label] {
  const row = grid.rows.find((it) => it.text === name.slice(1));
  const column = grid.columns.find((it) => it.text === name[0]);
  if (!row || !column) throw new Error(`no headings are printed for ${name}`);
  return [row, column];
}

/** Its row and its column, counted along the headings. */
export function cellOf(grid: Grid, name: string): number[] {
  const [row, column] = headingsOf(grid, name);
  return [
    grid.rows.filter((it) => it.y < row.y).length,
    grid.columns.filter((it) => it.x < column.x).length,
  ];
}

/** What is printed where a name's headings cross, or so many cells down and right of that. */
export function markAt(grid: Grid, name: string, [down, right] = [0, 0]): Label | undefined {
  const [row, column] = headingsOf(grid, name);
  const pitch = grid.columns[1].x - grid.columns[0].x;
  const isThere = (it: Label): boolean =>
    Math.hypot(it.x - column.x - right * pitch, it.y - row.y - down * pitch) < pitch / 4;
  return grid.marks.find(isThere);
}
