// The drop tab: playing, redrawing blocks, and counting the ways to a target.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { drawnWell, EMULATED, launch, linked, paste, settle, shows, withPage } from "./browser.js";
import { seeded } from "./random.js";

const browser = await launch();
after(() => browser.close());
const open = (link, use, options) => withPage(browser, `#drop=${link}`, use, options);
/** The drawn well, without the empty rows at its top. */
const stack = async (page) => (await drawnWell(page)).replace(/^(0+(\/|$))*/, "");

test("plays the assignment's example, and scrubs through it", () =>
  open("0", async (page) => {
    await paste(page, "6\n1 0\n3 1\n4 5\n5 8\n8 3\n7 0\n");
    assert.equal(await stack(page), "1010000000/0100000000/1010000000/1000100000/1111110011");
    await page.fill("#scrubber", "1");
    assert.equal(await stack(page), "1000000000/1000000000/1100000000");
    await page.reload();
    await shows(page, "#move-number", "1 / 6");
  }));

test("a ghost shows where the chosen block will land", () =>
  open("1,5,0", async (page) => {
    await page.click("#pieces >> text=/^4$/");
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowLeft");
    assert.deepEqual(
      await page.$eval(".ghost", (ghost) =>
        ["--row", "--column"].map((name) => ghost.style.getPropertyValue(name)),
      ),
      ["2", "1"],
    );
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("6");
    await page.locator("#well-cells .cell").nth(9).click();
    assert.equal(await stack(page), "0111000001/1100000001/1100000001");
    await page.click("#undo");
    assert.equal(await stack(page), "0111000000/1100000000/1100000000");
  }));

test("rows flash as they clear", EMULATED, () =>
  open(
    "Q0,Q2,Q4,Q6",
    async (page) => {
      for (let step = 0; step < 3; step++) await page.click("#drop-right");
      const flashes = await page.evaluate(() => {
        document.querySelector("#drop-down").click();
        return document.querySelectorAll(".flash").length;
      });
      assert.equal(flashes, 2);
      await page.waitForSelector(".flash", { state: "detached" });
      assert.equal(await stack(page), "");
    },
    { reducedMotion: "no-preference" },
  ),
);

test("the keys pick the next block, and the aim stops at the wall", () =>
  open("0&set=tetromino", async (page) => {
    await page.keyboard.press("i");
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
    await shows(page, "#aim", "Block I at column 6");
    await page.keyboard.press("ArrowUp");
    await shows(page, "#aim", "Block L at column 6");
  }));

test("a move over the ceiling is refused with the library's reason", () =>
  open("1,5,5&size=2x10", async (page) => {
    await page.click("#drop-down");
    await shows(page, "#message", "above the ceiling");
    await shows(page, "#move-number", "1 / 1");
  }));

test("blocks 2 and 6 are stand-ins until their shapes are set", () =>
  open("1,6,0", async (page) => {
    assert.deepEqual(await page.locator(".tool.stand-in").allTextContents(), [
      "2 stand-in",
      "6 stand-in",
    ]);
    await page.click("#pieces >> text=6 stand-in");
    await page.click("#shape-title");
    await page.locator("#shape-cells .cell").nth(5).click();
    await page.click("#set-shape");
    assert.deepEqual(await page.locator(".tool.stand-in").allTextContents(), ["2 stand-in"]);
    assert.equal(await stack(page), Array(4).fill("1000000000").join("/"));
    await page.locator("#shape-cells .cell").nth(4).click();
    await page.click("#set-shape");
    await shows(page, "#message", "empty row or column");
    await page.click("#open-text");
    await shows(page, "#command", "--piece '6=#/#/#/#'");
  }));

test("a pasted game plays block 6 only once its shape is confirmed", () =>
  open("0", async (page) => {
    await paste(page, "1  6 0");
    await shows(page, "#text-remark", "draw or confirm its shape");
    await page.click("#close-text");
    await page.click("#pieces >> text=6 stand-in");
    await page.click("#shape-title");
    await page.click("#set-shape");
    await paste(page, "1  6 0");
    assert.equal(await stack(page), Array(3).fill("1000000000").join("/"));
  }));

test("counts the ways to a painted target, and plays one", () =>
  open("0&set=tetromino", async (page) => {
    await page.click("#drop-paint");
    const cells = page.locator("#well-cells .cell");
    const floor = 190;
    for (const column of [0, 1, 2, 3, 5, 6, 7, 8]) await cells.nth(floor + column).click();
    await page.fill("#queue", "I,I");
    await page.click("#ask button");
    await shows(page, "#ways", "2 ways");
    await shows(page, "#move-number", "2 / 2");
    assert.equal(await stack(page), "1111011110");
    await page.fill("#queue", "QQ");
    await page.press("#queue", "Enter");
    await shows(page, "#ways", "0 ways");
  }));

test("agrees with the native program on seeded games", () =>
  open("0", async (page) => {
    const { below, pick } = seeded(2);
    for (let round = 0; round < 8; round++) {
      const moves = Array.from({ length: 3 + below(5) }, () => pick("QZSTILJ") + below(7));
      const game = moves.join(",");
      await paste(page, game);
      const board = settle(["drop", "run", "--print", "board"], game);
      assert.equal(await stack(page), board.replaceAll("\n", "/"));
      await page.click("#take-target");
      await page.click("#ask button");
      const count = settle(
        ["drop", "count", "--queue", await linked(page, "queue"), "--target", "-"],
        board,
      );
      await shows(page, "#ways", new RegExp(`^(Exactly )?${count} way`));
    }
  }));
