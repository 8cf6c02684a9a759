// The figures of rooms in docs/performance.md. It needs Linux for the memory reading.

import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { Caller, solutionsOf } from "../support/rooms.ts";
import { type Json, Server } from "../support/server.ts";
import { withPostgres } from "./postgres.ts";

const MEMBERS = 40;
const BOARDS = 2;
/** A racer takes between one and two times this long over a board. */
const BOARD_MILLIS = 20_000;

type Class = { id: string; members: Caller[] };

/** All are behind one address. */
async function gather(url: string, nth: number): Promise<Class> {
  const members = Array.from({ length: MEMBERS }, () => new Caller(`192.0.2.${nth}`));
  const { id } = await members[0].call(url, "create", { name: "Class", player: "Teacher" });
  await Promise.all(members.map((it) => it.call(url, "join", { id, player: "Pupil" })));
  return { id, members };
}

/** Gives the race once its boards are out. */
async function start(url: string, { id, members }: Class, boards: number): Promise<Json> {
  await members[0].call(url, "start", { id, game: "clear-snakes", grade: 3, boards });
  for await (const event of members[0].events(url, id)) {
    const { race } = JSON.parse(event);
    if (race.codes.length) return race;
  }
}

test("50 rooms of 40 race at once on one instance", async () => {
  const server = await new Server("--trusted-proxy", "127.0.0.1").start();
  const { url } = server;
  const classes: Class[] = [];
  for (let nth = 1; nth <= 50; nth++) classes.push(await gather(url, nth));
  const races = await Promise.all(classes.map((it) => start(url, it, BOARDS)));
  const solutions = races.map((race) => solutionsOf("clear-snakes", race.codes));
  const delays: number[] = [];

  const run = async ({ id, members }: Class, nth: number): Promise<void> => {
    const { starts_at, codes } = races[nth];
    const finishes: { sentAt: number; version: number }[] = [];
    const watch = async (member: Caller): Promise<[number, number][]> => {
      const arrivals: [number, number][] = [];
      for await (const event of member.events(url, id))
        arrivals.push([Number(/"version":(\d+)/.exec(event.slice(-200))?.[1]), performance.now()]);
      return arrivals;
    };
    const race = async (member: Caller): Promise<void> => {
      for (const [boards, code] of codes.entries()) {
        const quarter = (BOARD_MILLIS * (1 + Math.random())) / 4;
        for (const quarters of [1, 2, 3]) {
          await pause(quarter);
          const progress = { starts_at, boards, quarters, gives_up: false };
          await member.call(url, "progress", { id, progress });
        }
        await pause(quarter);
        const [sentAt, moves] = [performance.now(), solutions[nth][boards]];
        const { version } = await member.call(url, "finish", { id, code, moves });
        finishes.push({ sentAt, version });
      }
    };
    const watching = Promise.all(members.map(watch));
    await Promise.all(members.map(race));
    await pause(2_000);
    await members[0].call(url, "change", { id, change: "delete" });
    for (const arrivals of await watching) {
      for (const { sentAt, version } of finishes)
        delays.push((arrivals.find(([seen]) => seen >= version)?.[1] ?? Infinity) - sentAt);
    }
  };
  await Promise.all(classes.map(run));
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];
  await server.remove();

  delays.sort((a, b) => a - b);
  expect([delays.length, delays.includes(Infinity)]).toEqual([50 * MEMBERS ** 2 * BOARDS, false]);
  const at = (part: number): string => delays[Math.floor(part * (delays.length - 1))].toFixed(0);
  console.log(`a finish reaches a member in ${at(0.5)} ms, p99 ${at(0.99)}, at most ${at(1)}`);
  console.log(`the server's peak: ${(Number(peak) / 1024).toFixed(0)} MB`);
});

test("a room on two instances, of which one is killed, loses no acknowledged result", () =>
  withPostgres(async (servers, postgres) => {
    await postgres("start");
    await Promise.all(servers.map((server) => server.start()));
    const room = await gather(servers[1].url, 1);
    const { id, members } = room;
    const { codes } = await start(servers[0].url, room, 10);
    const solutions = solutionsOf("clear-snakes", codes);

    // A failed finish is not sent again, since that would hide a loss.
    const acknowledged: [number, number][] = [];
    const race = async (member: Caller, nth: number): Promise<void> => {
      for (const [board, code] of codes.entries()) {
        await pause(Math.random() * 1_000);
        const finish = { id, code, moves: solutions[board] };
        const answer = await member.call(servers[nth % 2].url, "finish", finish).catch(() => null);
        if (answer) acknowledged.push([answer.you, board]);
      }
    };
    const kill = async (): Promise<void> => {
      for (let round = 0; round < 8; round++) {
        await pause(400);
        await servers[0].stop("SIGKILL");
        await servers[0].start();
      }
    };
    await Promise.all([...members.map(race), kill()]);

    for (const { url } of servers) {
      const { results } = (await members[0].call(url, "visit", { id })).race;
      for (const [member, board] of acknowledged)
        expect(results.find((racer: Json) => racer.id === member).won).toContain(board);
    }
    const failed = MEMBERS * codes.length - acknowledged.length;
    expect(Math.min(acknowledged.length, failed)).toBeGreaterThan(0);
    console.log(`${acknowledged.length} finishes acknowledged, and all kept; ${failed} failed`);
  }));
