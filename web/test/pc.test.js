import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, linked, paste, settle, shows, withPage } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const OPENER = "####....##/####...###/####..####/####...###";

test("a link starts the search, and all of it agrees with the program", () =>
  withPage(browser, `#pc=${encodeURIComponent(OPENER)}&patterns=*p4`, async (page) => {
    await shows(page, "#minimals-title", "16 solutions, the fewest possible");
    const [chance, ...rest] = settle([
      "pc",
      "percent",
      OPENER,
      "--patterns",
      "*p4",
      "--saves",
      "--fails",
    ]).split("\n");
    assert.equal(await page.textContent("#chance"), chance);
    assert.deepEqual(
      await page.locator("#saves li").allTextContents(),
      rest.slice(0, 7).map((line) => line.replace("save ", "")),
    );
    assert.equal(await page.textContent("#fails"), rest.slice(7).join(" "));
    await page.click("#solutions button");
    await shows(page, "#field-title", "3: ");
    await page.keyboard.press("ArrowLeft");
    await shows(page, "#field-title", "2: ");
    assert.equal(await page.locator("#field .mino").count(), 4);
    await page.click("#hold");
    assert.equal(await page.textContent("#chance"), "");
    await page.click("#clear-form button");
    await shows(page, "#chance", "36/210");
  }));

test("a fumen pasted in another tab is offered here, and can be painted on", () =>
  withPage(browser, "", async (page) => {
    await paste(page, `https://fumen.zui.jp/?${settle(["fumen", "encode", OPENER])}`);
    await page.click("#offer");
    assert.equal(await linked(page, "pc"), OPENER);
    await page.locator("#field-cells .cell").nth(4).click();
    await page.click("#clear-form button");
    await shows(page, "#message", "11 empty cells");
    await page.click("#undo");
    await page.fill("#patterns", "*p9");
    await page.press("#patterns", "Enter");
    await shows(page, "#message", "pattern:1:3");
  }));

test("a pasted fumen's comment sets the rules, and one of several pages must be chosen", () =>
  withPage(browser, "#pc=v115@vhERQJUGJKJJvMJTNJ", async (page) => {
    const firstPage = await linked(page, "pc");
    assert.match(firstPage, /I{4}/);
    await paste(page, "v115@vhERQJUGJKJJvMJTNJ");
    await shows(page, "#text-remark", "has 5 pages");
    await page.click("#close-text");
    await paste(page, "v115@RhD8FeD8PeAgWRAt088AQr78AwTsTAS4WOEUAAAA");
    await page.click("#clear-form button");
    await shows(page, "#chance", "96/840");
  }));

test("a long search shows progress and can be cancelled", () =>
  withPage(browser, "#pc=&patterns=*p7,*p4", async (page) => {
    await shows(page, "#search-label", /\d%/);
    await page.click("#cancel");
    assert.notEqual(await page.getAttribute("#search", "hidden"), null);
    assert.equal(await page.textContent("#chance"), "");
  }));
