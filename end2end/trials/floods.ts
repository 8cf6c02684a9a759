// One client floods each route in turn while another plays. It needs `wrk`.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { GAMES } from "../support/frame.ts";
import { BINARY, Server, unshuffle } from "../support/server.ts";
import { type Call, DearRequests } from "./dear-requests.ts";
import { NO_RATE_LIMITS, post } from "./links.ts";

const CONNECTIONS = 64;
const SECONDS = Number(process.env.FLOOD_SECONDS ?? 4);
const MOST_MS = 150;
const [FLOODER, PLAYER] = ["192.0.2.1", "192.0.2.2"];
/** These need a win or a race under way, so it is their refusal that is flooded. */
const REFUSED_WITH: Record<string, number> = {
  "/api/room/moves": 403,
  "/api/room/finish": 409,
  "/api/room/progress": 409,
};

type Timed = { status: number; ms: number };

/** gzip is the dearest for the server, which has the other encodings ready. */
async function timed(
  url: string,
  client: string,
  { path, body, cookie = "" }: Call,
): Promise<Timed> {
  const start = performance.now();
  const headers = { "x-forwarded-for": client, "accept-encoding": "gzip", cookie };
  const answer = await fetch(url + path, {
    method: body ? "POST" : "GET",
    body,
    headers,
    redirect: "manual",
  });
  const neverEnds = answer.headers.get("content-type") === "text/event-stream";
  await (neverEnds ? answer.body?.cancel() : answer.arrayBuffer());
  return { status: answer.status, ms: performance.now() - start };
}

/** The slowest of the calls that the route takes. One that runs out of time counts as taken. */
async function dearest(url: string, pattern: string, calls: Call[]): Promise<Call & Timed> {
  const tried = [];
  for (const call of calls) tried.push({ ...call, ...(await timed(url, FLOODER, call)) });
  const isTaken = ({ status }: Timed): boolean =>
    status < 400 ||
    status === 422 ||
    pattern.includes("*unknown") ||
    status === REFUSED_WITH[pattern];
  const [slowest] = tried.filter(isTaken).sort((a, b) => b.ms - a.ms);
  expect(slowest, `dear-requests.ts has no request that ${pattern} takes`).toBeDefined();
  return slowest;
}

/** Ends when its time is up. */
async function flood(url: string, { path, body, cookie = "" }: Call): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "unshuffle-"));
  const script = join(folder, "call.lua");
  const posts = body ? `wrk.method = "POST"\nwrk.body = [==[${body}]==]` : "";
  writeFileSync(script, `wrk.path = [==[${path}]==]\n${posts}`);
  const flags = ["-t1", `-c${CONNECTIONS}`, `-d${SECONDS}s`, "--timeout=60s", "-s", script];
  const headers = ["-H", `X-Forwarded-For: ${FLOODER}`, "-H", "Accept-Encoding: gzip"];
  if (cookie) headers.push("-H", `Cookie: ${cookie}`);
  const [status] = await once(
    spawn("wrk", [...flags, ...headers, url], { stdio: "ignore" }),
    "close",
  );
  rmSync(folder, { recursive: true });
  expect(status).toBe(0);
}

/** Opens a daily, a level and a short link, again and again until `flooding` ends. */
async function play(url: string, link: string, flooding: Promise<void>): Promise<Timed[]> {
  let isOver = false;
  const over = flooding.finally(() => (isOver = true));
  const answers = [];
  await pause(200);
  for (let round = 0; !isOver; round++) {
    const game = GAMES[round % GAMES.length];
    const level = 1 + Math.floor(Math.random() * 200);
    for (const path of [`/daily/2026-12-21/${game}`, `/levels/${game}/${level}`, link]) {
      answers.push(await timed(url, PLAYER, { path }));
    }
    await pause(20);
  }
  await over;
  return answers;
}

function percentile(answers: Timed[], share: number): number {
  const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  return Math.round(times[Math.ceil(share * times.length) - 1]);
}

test("no flood of any route stalls another client", async () => {
  // Without limits on its rate, every request of the flood is worked on.
  const server = await new Server(
    ...NO_RATE_LIMITS,
    "--trusted-proxy=127.0.0.1",
    "--metrics",
  ).start();
  try {
    const dear = await DearRequests.on(server.url);
    const [{ code }] = unshuffle(["generate", "tiles"]);
    const link = `/p/${((await (await post(server.url, "share", { code })).json()) as { id: string }).id}`;
    for (const pattern of execFileSync(BINARY, ["routes"], { encoding: "utf8" })
      .trim()
      .split("\n")) {
      const call = await dearest(server.url, pattern, dear.for(pattern));
      const answers = await play(server.url, link, flood(server.url, call));
      const [p95, worst] = [percentile(answers, 0.95), percentile(answers, 1)];
      console.log(
        `${pattern}, ${Math.round(call.ms)} ms alone: p95 ${p95} ms, at most ${worst} ms, of ${answers.length}`,
      );
      expect.soft(p95, pattern).toBeLessThan(MOST_MS);
      expect
        .soft(
          answers.filter(({ status }) => status !== 200),
          pattern,
        )
        .toEqual([]);
    }
    expect(server.log.match(/^.*( 5\d\d \S+|panicked.*)$/gm) ?? []).toEqual([]);
  } finally {
    await server.remove();
  }
});
