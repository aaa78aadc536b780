import { test } from "node:test";
import { build } from "vite";
import { serve, startBrowser } from "./browser.js";

test("a Vite build works, on its page and in a worker", async () => {
  await build({ root: "app", configFile: false, logLevel: "warn" });
  const page = await (await startBrowser()).newPage();
  await page.goto(await serve("app/dist"));
  await page.getByText("31 and 30").waitFor();
});
