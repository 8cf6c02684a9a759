import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** The real server under a build hash of the test's choice, which stands for a release. */
export class Releases {
  url = "";
  build = "";
  /** While this is set, every page is answered with it. */
  refusal?: number;
  #origin: string;
  #realBuild = "";
  #proxy = createServer((request, response) => this.#answer(request, response));

  constructor(origin: string) {
    this.#origin = origin;
  }

  async start(build: string): Promise<this> {
    this.build = build;
    this.#realBuild = /assets\/(\w+)/.exec(await (await fetch(this.#origin)).text())?.[1] ?? "";
    await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    const closed = once(this.#proxy.close(), "close");
    this.#proxy.closeAllConnections();
    await closed;
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (this.refusal && request.headers.accept?.includes("text/html")) {
      response.writeHead(this.refusal, { "content-type": "text/plain" }).end("Busy");
      return;
    }
    const real = await fetch(this.#origin + request.url?.replace(this.build, this.#realBuild));
    const type = real.headers.get("content-type") ?? "";
    const body = /text|json/.test(type)
      ? (await real.text()).replaceAll(this.#realBuild, this.build)
      : Buffer.from(await real.arrayBuffer());
    response.writeHead(real.status, { "content-type": type }).end(body);
  }
}
