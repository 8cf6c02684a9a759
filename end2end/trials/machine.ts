import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { BINARY } from "../support/server.ts";

/** Runs a script as the machine's root, and gives what it prints. Any failing command throws. */
export type Shell = (script: string) => string;

/** Lends the machine of `machine.sh`, whose files, network and firewall end with it. */
export async function withMachine(use: (shell: Shell) => Promise<void>): Promise<void> {
  const cgroups = output(
    "findmnt",
    "--noheadings",
    "--first-only",
    "-t",
    "cgroup2",
    "-o",
    "TARGET",
  );
  const cgroup = mkdtempSync(join(cgroups, "unshuffle-"));
  const folder = mkdtempSync(join(tmpdir(), "unshuffle-"));
  const boot = join(import.meta.dirname, "machine.sh");
  const parent = spawn(boot, [folder, cgroup, BINARY], { stdio: ["ignore", "ignore", "inherit"] });
  const ended = once(parent, "exit");
  const init = (): string =>
    readFileSync(`/proc/${parent.pid}/task/${parent.pid}/children`, "utf8").trim();
  const shell: Shell = (script) =>
    output("nsenter", "--all", `--target=${init()}`, "env", "-i", PATH, "bash", "-ec", script);
  try {
    // Until systemd runs there, a command would still see the real machine's files.
    await expect(() => {
      expect(readFileSync(`/proc/${init()}/comm`, "utf8")).toBe("systemd\n");
      shell("systemctl is-active multi-user.target");
    }).toPass({ timeout: 60_000 });
    await use(shell);
  } finally {
    parent.kill("SIGKILL");
    await ended;
    const removeCgroup = (): string => output("find", cgroup, "-type", "d", "-delete");
    await expect(removeCgroup).toPass({ timeout: 60_000 });
    rmdirSync(folder);
  }
}

const PATH = "PATH=/usr/local/bin:/usr/sbin:/usr/bin";

function output(program: string, ...words: string[]): string {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" }).trim();
}
