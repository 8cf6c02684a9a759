// What the Studio saves, opened by the programs that it is saved for.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.ts";
import { download, press } from "../support/frame.ts";
import { BINARY } from "../support/server.ts";
import { field, generate, saved } from "../support/studio.ts";

const lacks = (program: string): boolean => Boolean(spawnSync(program, ["--version"]).error);

for (const [name, seed] of [
  ['=HYPERLINK("x", "Ärger")', "007"],
  ["a;=1+1;", "b;=2+2;"],
]) {
  test(`a spreadsheet shows the name ${name} and the seed ${seed} as they are`, async ({ page }, {
    outputDir,
  }) => {
    test.skip(lacks("soffice"), "needs LibreOffice");
    await generate(page, `game=connect&slide=left&count=2&seed=${encodeURIComponent(seed)}`);
    await field(page, "Name").fill(name);
    const puzzles = await saved(page);
    const file = test.info().outputPath("set.csv");
    writeFileSync(file, await download(page, "Save as CSV"));
    /** The cells that it shows, when it parts them at the separator with this number. */
    const shown = (separator: number): string[][] => {
      const flags = [
        `-env:UserInstallation=file://${outputDir}/profile`,
        "--headless",
        `--infilter=CSV:${separator},34,76`,
      ];
      const output = [
        "--convert-to",
        "txt:Text - txt - csv (StarCalc):9,,76",
        "--outdir",
        outputDir,
      ];
      execFileSync("soffice", [...flags, ...output, file], { stdio: "ignore" });
      const rows = readFileSync(join(outputDir, "set.txt"), "utf8").trim().split("\n");
      return rows.map((row) => row.split("\t"));
    };
    const rows = puzzles.map(({ report, recipe, code }, index) => {
      const link = new URL(`/play/${code}`, page.url());
      return [
        name,
        index + 1,
        "connect",
        report.grade,
        24,
        24,
        "8×6, slides left",
        recipe.seed,
        code,
        link,
      ].map(String);
    });
    expect(shown(44)).toEqual([
      "set level game grade par moves board seed code link".split(" "),
      ...rows,
    ]);
    expect(shown(59).map((row) => row.length)).toEqual([1, 1, 1]);
  });
}

test("Java unpacks the pictures, each with its date and as the shell draws it", async ({ page }, {
  outputDir,
}) => {
  test.skip(lacks("jar"), "needs Java");
  await generate(page, "game=connect&count=11&seed=1");
  const [archive] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save pictures"),
  ]);
  mkdirSync(outputDir, { recursive: true });
  // From a stream, it goes by each entry's own header.
  const input = readFileSync(await archive.path());
  execFileSync("jar", ["x"], { input, cwd: outputDir });
  expect(readdirSync(outputDir).slice(8)).toEqual([
    "09-connect.svg",
    "10-connect.svg",
    "11-connect.svg",
  ]);
  expect(String(execFileSync("jar", ["tv"], { input }))).toContain(
    ` ${new Date().getFullYear()} 01-connect.svg`,
  );
  const drawn = execFileSync(BINARY, ["generate", "connect", "--seed=1", "--svg"], {
    encoding: "utf8",
  });
  expect(readFileSync(join(outputDir, "01-connect.svg"), "utf8")).toBe(drawn.trim());
});
