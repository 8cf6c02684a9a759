import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, type Locator, type Page } from "@playwright/test";
import { hydrated, open, press } from "./frame.ts";
import { type Json, unshuffle } from "./server.ts";

/** Gives its address. */
export async function makeRoom(page: Page, name: string): Promise<string> {
  await open(page, "/rooms");
  await page.getByLabel("Your name").fill(name);
  await press(page, "Make the room");
  await page.waitForURL(/\/room\//);
  await hydrated(page);
  return page.url();
}

export async function join(page: Page, address: string, name: string): Promise<void> {
  await open(page, address);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await expect(page.locator("#member-count, .race")).toBeVisible();
}

export async function startRace(page: Page, game: string, boards: number): Promise<void> {
  await page.locator("#race-game").selectOption(game);
  await page.locator("#race-grade").selectOption("2");
  await page.locator("#race-boards").selectOption(`${boards}`);
  await press(page, "Start the race");
}

export function lane(page: Page, name: string): Locator {
  return page.locator("#standings li", { hasText: name });
}

/** Of boards of arrows. */
export function solutionsOf(game: string, codes: string[]): Json[][] {
  return unshuffle(["solve", game], codes.join("\n")).map((puzzle) => puzzle.solution);
}

/** A member without a browser. */
export class Caller {
  cookie = "";
  #headers: Record<string, string>;

  /** A server that trusts its proxy takes `address` for the caller's. */
  constructor(address = "192.0.2.1") {
    this.#headers = { "x-forwarded-for": address };
  }

  /** Not by `fetch`, which would take the cores from a server that 2,000 callers share. */
  async #send(address: string, body?: Json): Promise<IncomingMessage> {
    const [method, headers] = [body ? "POST" : "GET", { ...this.#headers, cookie: this.cookie }];
    const sent = request(address, { method, headers }).end(JSON.stringify(body));
    const response: IncomingMessage = (await once(sent, "response"))[0];
    if (response.statusCode !== 200) throw new Error(`${address}: ${await text(response)}`);
    this.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    return response;
  }

  /** It throws on a refusal. */
  async call(url: string, route: string, body: Json): Promise<Json> {
    return JSON.parse(await text(await this.#send(`${url}/api/room/${route}`, body)));
  }

  /** The text of each event, until the stream ends. */
  async *events(url: string, id: string): AsyncGenerator<string> {
    const response = await this.#send(`${url}/api/room/events?id=${id}`);
    let rest = "";
    for await (const chunk of response.setEncoding("utf8")) {
      const events = (rest + chunk).split("\n\n");
      rest = events.pop() ?? "";
      yield* events.map((event) => event.slice("data: ".length));
    }
  }
}
