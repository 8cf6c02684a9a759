// For each pattern that the server lists, requests that may be its dearest.

import { execFileSync } from "node:child_process";
import { Device } from "../support/copy.ts";
import { Caller } from "../support/rooms.ts";
import { type Json, unshuffle } from "../support/server.ts";
import { post } from "./links.ts";

export type Call = { path: string; body?: string; cookie?: string };
type Values = Record<string, string[]>;

const PACK_BYTES = 2_000_000;
const DAY = "2026-12-27";
const ENDLESS = { game: "gridlock", seed: "1", min_moves: 60 };
const ROOMY_KLOTSKI = "AABCDE/AAFGHI/JKLMNO/PQRSTU/VW..YZ/......";

/** A code whose solution has so many slow moves, and those moves as packed steps. */
function longGame(moves: number): string[] {
  const example = ["run", "--quiet", "--package=unshuffle-engine", "--example=long_game"];
  return execFileSync("cargo", [...example, String(moves)], { encoding: "utf8" }).split("\n");
}

/** A recording of 10×10 tiles in which the gap goes to and fro, 32,767 moves in all. */
function longSolve(): string {
  const [left, right] = [6, 7];
  const cells = [...Array.from({ length: 98 }, (_, nth) => nth + 1), 0, 99];
  const moves = [...Array(16_383).fill([left, right]).flat(), right];
  return Buffer.from([1, 10, 10, 0, 1, 100, ...cells, 0xff, 0xff, 1, ...moves]).toString(
    "base64url",
  );
}

function generated(command: string): string[] {
  return unshuffle(["generate", ...command.split(" "), "--seed=dear"]).map((it) => it.code);
}

/** As many lines of the log as a call can hold. */
function games(first: number): Json[] {
  const win = { moves: 20, par: 20, seconds: 30, help: 0 };
  const line = (nth: number): Json => ({
    played: ["clear", { begun_at: 1e12 + first + nth, win }],
  });
  return Array.from({ length: 12_500 }, (_, nth) => line(nth));
}

export class DearRequests {
  #codes: string[] = [];
  #packs: Json[] = [];
  #links: string[] = [];
  #packIds: string[] = [];
  #challenge = "";
  #build = "";
  /** One with a large record. */
  #player = new Device();
  #recoveryKey = "";
  #owner = new Caller();
  #room = "";

  /** Stores the links and packs that the requests name. */
  static async on(url: string): Promise<DearRequests> {
    const dear = new DearRequests();
    const [[longest], [short], [half, steps]] = [20_000, 4_000, 10_000].map(longGame);
    const cube = generated("clear-3d --width=12 --height=12 --depth=12 --fill=1");
    const arrows = generated("clear --grade=8 --count=2000");
    dear.#codes = [longest, short, ...cube];
    dear.#challenge = `/challenge/${half}/${steps}/5-0-0`;
    const copies = Math.floor(PACK_BYTES / (longest.length + 3));
    dear.#packs = [arrows, Array(copies).fill(longest)].map((codes) => ({ name: "Dear", codes }));

    const share = async (route: string, body: Json): Promise<string> => {
      const answer: Json = await (await post(url, route, body)).json();
      if (!answer.id) throw new Error(`${route}: ${answer.reason}`);
      return answer.id;
    };
    for (const code of dear.#codes) dear.#links.push(await share("share", { code }));
    for (const pack of dear.#packs) dear.#packIds.push(await share("share-pack", pack));
    for (let first = 0; first < 100_000; first += 12_500)
      await dear.#player.exchange(url, games(first));
    const headers = { cookie: dear.#player.cookie };
    const key = await fetch(`${url}/api/record/recovery-key`, {
      method: "POST",
      headers,
      body: "{}",
    });
    dear.#recoveryKey = (await key.json()) as string;
    dear.#room = (await dear.#owner.call(url, "create", { name: "Dear", player: "Ann" })).id;
    dear.#build = /\/assets\/(\w+)\//.exec(await (await fetch(url)).text())?.[1] ?? "";
    return dear;
  }

  /** A pattern that is not named here gets a GET, with its places filled by their names. */
  for(pattern: string): Call[] {
    const posts = (bodies: Json[]): Call[] =>
      bodies.map((body) => ({ path: pattern, body: JSON.stringify(body) }));
    const gets = (values: Values, template = pattern): Call[] =>
      filled(template, values).map((path) => ({ path }));
    const inTheRoom = (body: Json): Call[] =>
      posts([{ id: this.#room, ...body }]).map((call) => ({ ...call, cookie: this.#owner.cookie }));
    const files = (names: string[], ending: string): Values => ({
      file: names.map((name) => name + ending),
    });
    const usual: Values = {
      code: this.#codes,
      id: pattern.includes("pack") ? this.#packIds : this.#links,
      game: ["klotski", "clear-3d", "mahjong"],
      level: ["1", "200"],
      day: [DAY],
      language: ["ru"],
      build: [this.#build],
      "*name": ["studio_bg.wasm", "style.css"],
      "*unknown": ["nothing"],
    };
    switch (pattern) {
      case "/":
      case "/{game}":
        return [
          ...gets(usual, `${pattern}?do=steps&code={code}`),
          ...gets(usual, `${pattern}?seed=1&grade=10`),
          { path: pattern.replace("{game}", "klotski"), body: `code=${this.#codes[0]}` },
        ];
      case "/p/{id}":
      case "/play/{code}":
      case "/pack/{id}":
      case "/pack/{id}/{level}":
      case "/levels/{game}/{level}":
      case "/daily/{day}/{game}":
        return gets(usual, `${pattern}?do=steps`);
      case "/challenge/{code}/{steps}/{figures}":
        return [{ path: `${this.#challenge}?do=steps` }];
      case "/learn/{game}/{lesson}":
        return [{ path: "/learn/tiles/whole" }, { path: "/learn/mahjong/locks" }];
      case "/speed/{solve}":
        return [{ path: `/speed/${longSolve()}` }];
      case "/preview/{file}":
        return gets(files(this.#codes, ".png"));
      case `/assets/${this.#build}/starters/{file}`:
      case "/pictures/daily/{day}/{file}":
        return gets({ ...usual, ...files(usual.game, ".svg") });
      case "/pictures/levels/{game}/{file}":
      case "/pictures/pack/{id}/{file}":
        return gets({ ...usual, ...files(usual.level, ".svg") });
      case "/pictures/klotski/{file}":
        return gets(files(["retinue"], ".svg"));
      case "/language":
        return [{ path: pattern, body: "language=ja" }];
      case `/assets/${this.#build}/sprites/{file}`:
        return gets(files(["classic"], ".svg"));
      case "/api/v1/pack":
      case "/api/v1/puzzle":
        return gets(usual, `${pattern}?id={id}`);
      case "/api/v1/levels":
        return gets(usual, `${pattern}?game={game}`);
      case "/api/v1/verify":
      case "/api/v1/share":
        return posts(this.#codes.map((code) => ({ code })));
      case "/api/v1/share-pack":
        return posts(this.#packs);
      case "/api/v1/generate":
        return posts([{ recipe: ENDLESS }]);
      case "/api/v1/solve":
        return posts([{ game: "klotski", board: ROOMY_KLOTSKI }]);
      case "/api/record/exchange":
        return posts([{ call: this.#player.call(games(0)) }]).map((call) => ({
          ...call,
          cookie: this.#player.cookie,
        }));
      case "/api/record/join":
        return posts([{ code: this.#recoveryKey }]);
      case "/api/record/invite":
      case "/api/record/recovery-key":
      case "/api/record/leave":
      case "/api/record/delete":
      case "/api/record/turn-on":
        return posts([{}]);
      case "/api/room/create":
      case "/api/room/join":
        return posts([{ id: this.#room, name: "Dear", player: "Bo" }]);
      case "/api/room/state":
      case "/api/room/events":
        return [{ path: `${pattern}?id=${this.#room}`, cookie: this.#owner.cookie }];
      case "/api/room/start":
        return inTheRoom({ game: "gridlock", grade: 10, boards: 10 });
      case "/api/room/finish":
        return inTheRoom({ code: this.#codes[0], taken: "" });
      case "/api/room/change":
        return inTheRoom({
          change: { set_pack: { shared: { id: this.#packIds[0], name: "", count: 0 } } },
        });
      case "/api/room/progress":
        return inTheRoom({ progress: { starts_at: 0, boards: 0, quarters: 1, gives_up: false } });
      case "/api/room/list":
      case "/api/room/moves":
      case "/api/room/qr-code":
      case "/api/room/tables":
      case "/api/room/visit":
      case "/api/record/crowd":
        return inTheRoom({ day: DAY, game: "clear", member: 1 });
      default:
        return gets(usual);
    }
  }
}

/** `template` with each choice of values for its places. */
function filled(template: string, values: Values): string[] {
  const place = /\{(.+?)\}/.exec(template);
  if (!place) return [template];
  const choices = values[place[1]];
  if (!choices) throw new Error(`${template} needs values for ${place[0]}`);
  return choices.flatMap((value) => filled(template.replace(place[0], value), values));
}
