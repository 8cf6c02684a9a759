import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINDINGS, cProject, needs, run, runCSharp } from "./support/packages.js";
import { shell } from "./support/product.js";

const folder = cProject();

test("the example runs with Mono", needs("mcs"), () => {
  const output = runCSharp(folder, "examples/csharp/Example.cs");
  assert.match(output, /: won\nKlotski takes 81 moves\nRefused: width must be from 2 to 10/);
});

test("typed results, dials, progress and cancelling pass Checks.cs", needs("mcs"), () => {
  assert.doesNotThrow(() => runCSharp(folder, "Checks.cs"));
});

test("a pack is read without the native library", needs("mcs"), () => {
  const bare = cProject();
  rmSync(join(bare, "lib"), { recursive: true });
  const { answer: pack } = shell(["campaign", "gridlock", "--count=3", "--to=2", "--pack=Spring"]);
  const lines = pack.puzzles.map(
    ({ code, board, solution, report }) =>
      `${code} ${board.pieces.length} ${solution.length} ${report.grade}\n`,
  );
  assert.equal(runCSharp(bare, "ReadPack.cs", JSON.stringify(pack)), `Spring\n${lines.join("")}`);
});

test(
  "a game that is set up as the manual says works when it is loaded as Godot loads it",
  needs("dotnet"),
  () => {
    const [, copying] = /```xml\n(.*?)```/s.exec(
      readFileSync(join(BINDINGS, "../docs/embedding.md"), "utf8"),
    );
    const env = {
      ...process.env,
      DOTNET_CLI_TELEMETRY_OPTOUT: "1",
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
    };
    const framework = `net${Number.parseInt(run(folder, "dotnet", ["--version"], { env }), 10)}.0`;
    const build = (name, type, files, more = "") => {
      const project = join(folder, name);
      mkdirSync(project);
      for (const file of files)
        copyFileSync(join(folder, file), join(project, file.replace(/.*\//, "")));
      const settings = `<TargetFramework>${framework}</TargetFramework><OutputType>${type}</OutputType><UseAppHost>false</UseAppHost><TreatWarningsAsErrors>true</TreatWarningsAsErrors>`;
      writeFileSync(
        join(project, `${name}.csproj`),
        `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${settings}</PropertyGroup>${more}</Project>`,
      );
      // It needs no package, and leaves no server running.
      run(
        project,
        "dotnet",
        ["build", "--source", project, "--disable-build-servers", "--output", "out"],
        { env },
      );
      return join(project, "out", `${name}.dll`);
    };
    const game = build(
      "game",
      "Library",
      ["GodotGame.cs", "csharp/Unshuffle.cs", "lib/libunshuffle.so"],
      copying,
    );
    const host = build("host", "Exe", ["GodotHost.cs"]);
    assert.equal(run(folder, "dotnet", [host, game], { env }), "2\n");
  },
);
