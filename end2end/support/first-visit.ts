import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { installed } from "./offline.ts";

/** Russian has the largest catalogue. */
export const FIRST_VISITS = ["/", "/levels/mahjong/200", "/ru/levels/mahjong/200", "/games"];

/** After this long without a request, a visit is over. */
const QUIET_MS = 2_000;

type Transfer = { path: string; bytes: number };
export type Visit = { transfers: Transfer[]; untilHydrated: number; inAll: number };

/**
 * Counts the bodies that page, workers and service worker fetch, in a proxy that sees them all. The
 * sums leave out the pictures of today's dailies, whose size changes with the date.
 */
export async function firstVisit(page: Page, origin: string, address: string): Promise<Visit> {
  const passing: Promise<Transfer>[] = [];
  const proxy = createServer((asked, answer) => passing.push(pass(origin, asked, answer)));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${address}`;
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForSelector("body[data-hydrated]", { timeout: 90_000 });
  await installed(page);
  for (let seen = 0; seen < passing.length; await page.waitForTimeout(QUIET_MS)) {
    seen = (await Promise.all(passing)).length;
  }
  const transfers = await Promise.all(passing);
  proxy.close().closeAllConnections();
  const sum = (part: Transfer[]): number =>
    part
      .filter(({ path }) => !path.startsWith("/pictures/daily/"))
      .reduce((all, { bytes }) => all + bytes, 0);
  // A page starts its worker at the moment that it is hydrated.
  const later = transfers.findIndex(({ path }) => path.endsWith("/worker-start.js"));
  return { transfers, untilHydrated: sum(transfers.slice(0, later)), inAll: sum(transfers) };
}

async function pass(
  origin: string,
  asked: IncomingMessage,
  answer: ServerResponse,
): Promise<Transfer> {
  const path = asked.url ?? "";
  const sent = asked.pipe(request(origin + path, { method: asked.method, headers: asked.headers }));
  const [real] = (await once(sent, "response")) as [IncomingMessage];
  const { "content-length": _, "transfer-encoding": __, ...headers } = real.headers;
  const body = await buffer(real);
  answer.writeHead(real.statusCode ?? 502, headers).end(body);
  return { path, bytes: body.length };
}
