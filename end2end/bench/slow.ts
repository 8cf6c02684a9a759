import type { Page } from "@playwright/test";

/** To a quarter of the speed, and 1.6 Mbit/s with 150 ms of latency. */
export async function slowDown(page: Page, network?: "and the network"): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (!network) return;
  await devtools.send("Network.enable");
  const throughput = { downloadThroughput: 200_000, uploadThroughput: 94_000 };
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    ...throughput,
  });
}
