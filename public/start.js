const isStudio = location.pathname.replaceAll("/", "") === "studio";
const { default: init, start } = await import(isStudio ? "./studio.js" : "./page.js");

await init();
start(new URL("worker-start.js", import.meta.url).href);

// Browsers offer this only on https and localhost. Without it, the site needs its server.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
