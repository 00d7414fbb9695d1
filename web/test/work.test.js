// Tests that the page keeps people's work, and shows nothing that is no longer true.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  drawnWell,
  EMULATED,
  follow,
  launch,
  linked,
  PAGE,
  paste,
  settle,
  shows,
  withPage,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const open = (link, use, options) => withPage(browser, link, use, options);
const arrows = async (page, ...directions) => {
  for (const direction of directions) await page.keyboard.press(`Arrow${direction}`);
};
const PUZZLE = "#tilt=G../%2B%2B./@..";
/** Makes block 6 one cell taller. */
const redraw = async (page) => {
  await page.click("#pieces >> text=6 stand-in");
  await page.click("#shape-title");
  await page.locator("#shape-cells .cell").nth(5).click();
  await page.click("#set-shape");
};

test("a game survives a reload, ends at the win, and is shared as its design", () =>
  open(PUZZLE, async (page) => {
    await arrows(page, "Right", "Down");
    await page.reload();
    await shows(page, "#presses", "2 presses");
    await arrows(page, "Left", "Up");
    await shows(page, "#fewest", "Solved in 3 presses");
    await page.click("#open-text");
    assert.equal(await page.inputValue("#text"), "G..\n++.\n@..\n");
    await page.click("#close-text");
    await page.click("#tilt-edit");
    await page.click('#tools >> text="Wall"');
    await page.locator("#board-cells .cell").nth(8).click();
    assert.equal(await linked(page, "tilt"), "G../++./@.+");
  }));

test("boxes stay put after a win", () =>
  open("#tilt=G@/B.", async (page) => {
    await arrows(page, "Right", "Left");
    assert.equal(await linked(page, "tilt"), ".@/.B");
  }));

test("a tab out of view, and redrawn shapes, last between visits and stay in their set", () =>
  open("#drop=1,6,0&size=12x10", async (page) => {
    await redraw(page);
    const well = await drawnWell(page);
    await page.click("#show-tilt");
    await page.reload();
    await page.click("#show-drop");
    assert.equal(await drawnWell(page), well);
    await page.selectOption("#set", "tetromino");
    assert.equal(await page.locator("#pieces button").count(), 7);
    await page.goto(PAGE);
    await page.waitForSelector("#set");
    await page.selectOption("#set", "skku");
    assert.equal(await linked(page, "piece"), "6=#/#/#/#");
    await paste(page, "Q0");
    assert.equal(await page.locator("#pieces button").count(), 7);
    assert.equal(await linked(page, "size"), "12x10");
  }));

test("Load keeps the goal, the target and the queue", () =>
  open("#tilt=GB@&sink=B", async (page) => {
    await paste(page, "G.B@");
    assert.equal(await linked(page, "sink"), "B");
    await paste(page, `${PAGE}#drop=Q0&target=1100000000&queue=QI`);
    await paste(page, "I0");
    assert.deepEqual(
      [await linked(page, "drop"), await linked(page, "target"), await linked(page, "queue")],
      ["1,I,0", "1100000000", "QI"],
    );
    await paste(page, "G.@");
    await page.click("#offer");
    assert.equal(await linked(page, "tilt"), "G.@");
  }));

test("a typed size is kept when the next click paints", () =>
  open("#tilt=../..", async (page) => {
    await page.click("#tilt-edit");
    await page.fill("#columns", "");
    await page.press("#columns", "3");
    await page.locator("#board-cells .cell").nth(0).click();
    assert.equal(await linked(page, "tilt"), "#../...");
  }));

test("a link with an impossible goal is refused", () =>
  open(PUZZLE, async (page) => {
    for (const [link, message] of [
      ["G.@&sink=B", "no box"],
      ["G..&sink=G", "no hole"],
      ["G..&target=GG.", "cannot be reached"],
      ["G.@&start=.G@&moves=U", "do not lead"],
    ]) {
      await follow(page, `#tilt=${link}`);
      await shows(page, "#message", message);
    }
    assert.equal(await linked(page, "tilt"), "G../++./@..");
  }));

test("an answer and a search go with their question", () =>
  open("#drop=0&set=tetromino", async (page) => {
    await page.click("#ask button");
    await shows(page, "#ways", "1,852 ways");
    await page.click("#new-game");
    assert.equal(await page.textContent("#ways"), "");
    await page.fill("#queue", "LJLJQIQIIQ".repeat(4));
    await page.click("#ask button");
    await page.waitForSelector("#cancel");
    await page.fill("#queue", "Q");
    assert.notEqual(await page.getAttribute("#search", "hidden"), null);
  }));

test("a long count is shown whole", () => {
  const board = Array.from({ length: 50 }, (_, row) => "#".repeat(row).padEnd(50, ".")).join("/");
  return open(`#tilt=${encodeURIComponent(board)}`, async (page) => {
    await shows(
      page,
      "#starts-exact",
      BigInt(settle(["tilt", "count", "--exact"], board)).toLocaleString("en"),
    );
    assert.ok(
      await page.$eval("#starts-exact", (count) => count.scrollHeight <= count.clientHeight + 1),
    );
  });
});

test("a fast drag leaves no gaps, and the grid stays under the pointer", () =>
  open("#drop=0&set=tetromino", async (page) => {
    await page.click("#drop-paint");
    const cells = page.locator("#well-cells .cell");
    await cells.nth(192).dragTo(cells.nth(2));
    assert.equal(await linked(page, "target"), Array(20).fill("0010000000").join("/"));
    assert.equal(await cells.count(), 200);
  }));

test("the floor of a tall stack is in view, and the scrubber gives the keys back", () =>
  open(`#drop=${Array(21).fill("Q0").join(",")}`, async (page) => {
    assert.equal((await drawnWell(page)).split("1100000000").length - 1, 42);
    assert.ok(
      await page.$eval("#well", (well) => well.getBoundingClientRect().bottom < innerHeight),
    );
    await page.press("#scrubber", "ArrowDown");
    await shows(page, "#move-number", "22 / 22");
    await page.click("#scrubber");
    const cursor = await linked(page, "at");
    await arrows(page, "Left");
    assert.equal(await linked(page, "at"), cursor);
  }));

test("hundreds of quick changes lose nothing", () =>
  open("#tilt=%23../...", async (page) => {
    await page.evaluate(() => {
      for (let press = 0; press < 251; press++) {
        document.querySelector(`#press-${"RDLU"[press % 4]}`).click();
      }
    });
    await page.reload();
    await shows(page, "#presses", "251 presses");
  }));

test("levels take the presses that they claim, and wins are kept unless the page helped", () =>
  open("", async (page) => {
    const labels = await page.$$eval("#levels button", (buttons) =>
      buttons.map(({ title }) => Number(/(\d+) press/.exec(title)[1])),
    );
    assert.equal(labels.length, 40);
    for (const level of [39, 38, 20, 1]) {
      await page.locator("#levels button").nth(level).click();
      await shows(page, "#fewest", new RegExp(`^${labels[level]} presses`));
    }
    await page.click("#watch");
    await shows(page, "#fewest", "Solved in");
    await page.click("#next-level");
    for (const press of settle(["tilt", "solve", "--sink", "G"], await linked(page, "tilt"))) {
      await page.click(`#press-${press}`);
    }
    await page.reload();
    await shows(page, "#level-title", "1 of 40");
    assert.deepEqual(await page.locator(".level.won").allTextContents(), ["3★"]);
  }));

test("samples give the unknown blocks", () =>
  open("#drop=0", async (page) => {
    const game = "3 2 0 6 1 2 4";
    await page.click("#samples-title");
    await page.fill("#sample-input", game);
    await page.fill(
      "#sample-output",
      settle(["drop", "run", "--piece", "2=###/..#", "--piece", "6=#/#"], game),
    );
    await page.click("#infer");
    await shows(page, "#inferred", "Just one choice");
    await page.click("#choices button");
    assert.equal(await linked(page, "piece"), "2=###/..#");
  }));

test("on a phone an error covers no control, and the answer is on the first screen", EMULATED, () =>
  open(
    "",
    async (page) => {
      await shows(page, "#fewest", "from a win");
      assert.ok(
        await page.$eval(
          "#fewest",
          (answer) => answer.getBoundingClientRect().bottom <= innerHeight,
        ),
      );
      await follow(page, "#tilt=%3C");
      await shows(page, "#message", "not a cell");
      assert.ok(
        await page.$$eval("button", (buttons) => {
          const message = document.querySelector("#message").getBoundingClientRect();
          return buttons
            .map((button) => button.getBoundingClientRect())
            .every(({ top, bottom }) => bottom <= message.top || top >= message.bottom);
        }),
      );
    },
    { viewport: { width: 360, height: 640 } },
  ),
);
