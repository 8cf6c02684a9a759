// Runs the examples of docs/hosting.md as they are written, but for the host's name.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { unshuffle } from "../support/server.ts";
import { type Shell, withMachine } from "./machine.ts";

const MANUAL = readFileSync(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");
/** Caddy signs a certificate for such a name by itself. */
const HOST = "puzzles.localhost";
const SITE = `https://${HOST}`;
const DIRECT = "http://127.0.0.1:3000";
const CURL = "curl --silent --insecure";

const test = base.extend<{ shell: Shell }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  shell: async ({}, use) =>
    withMachine(async (shell) => {
      install(shell, "ini");
      shell("systemctl daemon-reload");
      await start(shell, "unshuffle", DIRECT);
      await use(shell);
    }),
});

test.skip(process.getuid?.() !== 0, "booting a machine needs root");

function example(language: string): string {
  const [, block] = MANUAL.split(`\`\`\`${language}\n`);
  return block.slice(0, block.indexOf("```")).replaceAll("puzzles.example.org", HOST);
}

/** Writes an example to the file that its first line names. */
function install(shell: Shell, language: string): void {
  const text = example(language);
  shell(`cat > ${text.slice("# ".length, text.indexOf("\n"))} <<'END'\n${text}END`);
}

function status(shell: Shell, url: string, flags = ""): number {
  return Number(shell(`${CURL} ${flags} -o /dev/null -w '%{http_code}' '${url}' || true`));
}

async function start(shell: Shell, service: string, url: string): Promise<void> {
  shell(`systemctl start ${service}`);
  await expect.poll(() => status(shell, `${url}/healthz`), { timeout: 60_000 }).toBe(200);
}

async function startProxy(shell: Shell, proxy: string): Promise<void> {
  install(shell, proxy === "caddy" ? "caddyfile" : "nginx");
  shell(`mkdir /etc/ssl/unshuffle && cd /etc/ssl/unshuffle
    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout privkey.pem -out fullchain.pem`);
  await start(shell, proxy, SITE);
}

/** Stores a board, and gives its link. */
function share(shell: Shell, url: string, seed: string): string {
  const [{ code }] = unshuffle(["generate", "tiles", "--seed", seed]);
  const answer = shell(`${CURL} -d '${JSON.stringify({ code })}' ${url}/api/v1/share`);
  expect(answer).toContain(`"url":"${SITE}/p/`);
  return JSON.parse(answer).url;
}

/** Shell lines that open silent connections, which last as long as the script. */
function hold(count: number, address: string, port: number): string {
  return `ulimit -n 4096; for _ in $(seq ${count}); do exec {it}<>/dev/tcp/${address}/${port}; done`;
}

test("the service answers beside 2,000 open connections", ({ shell }) => {
  const openFiles = `${hold(2000, "127.0.0.1", 3000)}
    ${CURL} --fail --max-time 20 -o /dev/null ${DIRECT}/healthz
    ls /proc/$(systemctl show --value -p MainPID unshuffle)/fd | wc -l`;
  expect(Number(shell(openFiles))).toBeGreaterThan(2000);
});

test("after a restore as root, the service has its links and stores new ones", async ({
  shell,
}) => {
  const link = share(shell, DIRECT, "before");
  const [setting, backUp, ...rest] = example("sh").split("\n");
  const restore = rest.filter((line) => !line.includes("postgres://"));
  shell(`${setting}\n${backUp}`);
  shell("systemctl stop unshuffle; rm /var/lib/unshuffle/links.db*");
  shell([setting, ...restore].join("\n"));
  await start(shell, "unshuffle", DIRECT);
  expect(status(shell, link.replace(SITE, DIRECT))).toBe(200);
  share(shell, DIRECT, "after");
});

for (const proxy of ["caddy", "nginx"]) {
  test(`${proxy} passes on links and the longest address, and keeps /metrics back`, async ({
    shell,
  }) => {
    await startProxy(shell, proxy);
    expect(status(shell, share(shell, SITE, proxy))).toBe(200);
    const longest = "/tiles?unused=".padEnd(48_000, "a");
    for (const version of ["--http1.1", "--http2"]) {
      expect(status(shell, SITE + longest, version), version).toBe(200);
    }
    // The server's own 404 is a page with a policy, and the proxy's has none.
    const refusal = shell(`${CURL} --include ${SITE}/metrics`);
    expect(refusal).toMatch(/^HTTP\S+ 404/);
    expect(refusal).not.toContain("content-security-policy");
  });
}

test("nginx takes the longest address without TLS too, beside a default server", async ({
  shell,
}) => {
  await startProxy(shell, "nginx");
  shell("sed -i 's/listen 443 ssl/listen 80/' /etc/nginx/conf.d/unshuffle.conf");
  shell("systemctl restart nginx");
  expect(status(shell, `http://${HOST}${"/tiles?unused=".padEnd(48_000, "a")}`)).toBe(200);
});

test("nginx refuses a client's 401st request under way", async ({ shell }) => {
  await startProxy(shell, "nginx");
  // Each waits for the body that it announces.
  const unfinished = `${CURL} -4 -H 'Content-Length: 9' -d '' ${SITE}/api/v1/share`;
  shell(`for _ in $(seq 400); do ${unfinished} >/dev/null 2>&1 & done`);
  await expect.poll(() => status(shell, `${SITE}/healthz`, "-4"), { timeout: 60_000 }).toBe(429);
  expect(status(shell, `${SITE}/healthz`, "-4 --interface 127.0.0.2")).toBe(200);
});

test("Caddy closes an idle connection before the server does", async ({ shell }) => {
  const sockets = (filter: string): string => shell(`ss --tcp --no-header --numeric ${filter}`);
  await startProxy(shell, "caddy");
  const [port] = sockets("state established dport = 3000").match(/(?<=:)\d+/) ?? [];
  await expect
    .poll(() => sockets(`state established sport = ${port}`), { timeout: 60_000 })
    .toBe("");
  // The end that closes first is the one left waiting.
  await expect.poll(() => sockets(`state time-wait sport = ${port}`)).not.toBe("");
});

for (const [address, neighbour, stranger] of [
  ["127.0.0.1", "127.0.0.1", "127.0.0.2"],
  ["fd00::1", "fd00::2", "fd00:1::1"],
]) {
  test(`the firewall refuses the 801st connection from ${address}`, async ({ shell }) => {
    shell("for it in fd00::1 fd00::2 fd00:1::1; do ip address add $it dev lo nodad; done");
    await startProxy(shell, "caddy");
    install(shell, "nft");
    shell("nft -f /etc/unshuffle.nft");
    const target = address.includes(":") ? `[${address}]` : address;
    const ask = (from: string): string =>
      `${CURL} --interface ${from} --resolve ${HOST}:443:${target} -o /dev/null -w '%{http_code} ' ${SITE}/healthz || true`;
    const answers = shell([hold(800, address, 443), ask(neighbour), ask(stranger)].join("\n"));
    expect(answers).toBe("000 200");
    await expect.poll(() => shell(ask(neighbour)), { timeout: 60_000 }).toBe("200");
  });
}
