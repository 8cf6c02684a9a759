import init, { hydrate } from "./page.js";

await init();
hydrate(new URL("worker-start.js", import.meta.url).href);
