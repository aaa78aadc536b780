// With $SCREENSHOTS set to a directory, this also leaves pictures of the page there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve, startBrowser } from "./browser.js";

const browser = await startBrowser();
const address = await serve(`${process.env.BUILD_DIRECTORY}/web`);

/** Fails the test for any error in the page, and any request to another host. */
async function open(context, hash, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 920, height: 680 },
    reducedMotion: "reduce",
    ...options,
  });
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || errors.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address + hash);
  return page;
}

const says = (page, text) => page.getByRole("status").getByText(text).waitFor();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const tile = (page, number) => page.getByRole("button", { name: new RegExp(`^Tile ${number},`) });

async function photograph(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

test("a board is played by click and by key, with a hint, a wasted move and undo", async (context) => {
  const page = await open(context, "#board=413726058");
  await says(page, "6 moves left");
  await tile(page, 5).click();
  await says(page, "That move was wasted");
  await says(page, "7 moves left");
  await photograph(page, "wasted");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await says(page, "Slide tile 7 down.");
  await tile(page, 4).click();
  await says(page, "4 moves left");
  assert.match(page.url(), /#board=0\+1\+3\/4\+2\+6\/7\+5\+8&goal=last$/);
  await page.reload();
  await says(page, "4 moves left");
  for (const key of ["Down", "Left", "Up", "Up", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await says(page, "Solved in 4 moves");
});

test("a solution is stepped, played and paused by keyboard alone", async (context) => {
  const page = await open(context, "#board=5+1+2+3/9+8+4+0/10+6+7+11/13+14+15+12");
  await says(page, "14 moves left");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await says(page, "Slide tile 4 right.");
  await photograph(page, "page");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await says(page, "13 moves left");
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  const paused = page.url();
  await page.waitForTimeout(700);
  assert.equal(page.url(), paused);
  await page.keyboard.press("Enter");
  await says(page, "Solved in 14 moves");
});

test("every kind of size shuffles to its difficulty, on a phone in the dark", async (context) => {
  const phone = { viewport: { width: 340, height: 640 }, hasTouch: true, colorScheme: "dark" };
  const page = await open(context, "", phone);
  await says(page, "16 moves left");
  await page.getByLabel("Difficulty").selectOption("28");
  await button(page, "Shuffle").tap();
  await says(page, "28 moves left");
  await page.getByLabel("Difficulty").selectOption("16");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("snail");
  for (const [rows, cols, moves] of [
    [2, 2, 6],
    [3, 4, 16],
    [10, 2, 16],
    [10, 10, 16],
  ]) {
    await page.getByLabel("Rows").selectOption(String(rows));
    await page.getByLabel("Columns").selectOption(String(cols));
    await page.getByRole("button", { name: `row ${rows}, column ${cols}` }).waitFor();
    await page.waitForFunction(
      (cells) => document.querySelectorAll(".tile").length === cells,
      rows * cols,
    );
    await says(page, new RegExp(`^${moves} moves left`));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  await page.getByLabel("Difficulty").selectOption("");
  await button(page, "Shuffle").tap();
  await says(page, /^\d+ to \d+ moves left/);
  await button(page, "Hint").tap();
  await says(page, "best solution found");
  await photograph(page, "phone");
  await page.locator(".hinted").tap();
  await says(page, "Move 1:");
});

test("a long search leaves the page alive, and can be stopped", async (context) => {
  const page = await open(context, "#board=0+12+9+13/15+11+10+14/3+7+2+5/4+8+6+1");
  await says(page, "Searching");
  await tile(page, 12).click();
  await says(page, "Move 1:");
  await button(page, "Stop search").click();
  await says(page, "not known");
  await button(page, "Shuffle").click();
  await says(page, "16 moves left");
});

test("pasted boards are read, explained or refused, and stay text", async (context) => {
  const page = await open(context, "#board=<b>bold</b>");
  await page.getByRole("alert").getByText("<b>").waitFor();
  const paste = async (text, action) => {
    await page.getByLabel("A board, with").fill(text);
    await button(page, action).click();
  };
  await paste("<img/src=x/onerror=alert(1)>", "Play this board");
  await page.getByRole("alert").getByText("<img").waitFor();
  assert.equal(await page.locator("#error *").count(), 0);
  await paste("2 1 3\n4 5 6\n7 8 0", "Play this board");
  await says(page, "1 pair of tiles");
  await photograph(page, "unsolvable");
  await paste("[[2, 1, 3], [4, 5, 6], [0, 7, 8]]", "Make it the goal");
  await says(page, "2 moves left");
  await page.reload();
  await says(page, "2 moves left");
});
