import { spawn } from "node:child_process";
import { BINARY } from "../support/server.ts";

export const NO_RATE_LIMITS = ["--write-limit", "0", "--heavy-limit", "0"];

/** The codes of as many different 15 puzzles. */
export async function* codes(count: number): AsyncGenerator<string> {
  const maker = spawn(BINARY, `generate tiles --seed trial --count ${count} --json`.split(" "));
  try {
    for await (const chunk of lines(maker.stdout))
      yield* chunk.map((line) => line.slice(line.lastIndexOf(":") + 2, -2));
  } finally {
    maker.kill("SIGKILL");
  }
}

/** Whole lines, read only as fast as they are used. */
async function* lines(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const chunk of stream) {
    const whole = (rest + chunk).split("\n");
    rest = whole.pop() ?? "";
    yield whole;
  }
}

export function post(
  url: string,
  route: string,
  body: unknown,
  signal?: AbortSignal,
): Promise<Response> {
  return fetch(`${url}/api/v1/${route}`, { method: "POST", body: JSON.stringify(body), signal });
}
