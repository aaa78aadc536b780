// Headless Chromium, and a server on the loopback address for a directory of files.
import { execSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

export async function startBrowser() {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const browser = await chromium.launch({ executablePath });
  after(() => browser.close());
  return browser;
}

/** Returns the address. */
export async function serve(directory) {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: directory },
    preview: { host: "127.0.0.1", port: 0 },
  });
  after(() => server.close());
  return server.resolvedUrls.local[0];
}
