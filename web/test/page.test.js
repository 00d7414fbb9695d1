// What the tabs share: bad input, copying, and small screens.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { EMULATED, follow, launch, linked, paste, settle, shows, withPage } from "./browser.js";

const browser = await launch();
after(() => browser.close());
const MARKUP = '#.\n#<img src=x onerror="throw 1">';

test("bad text shows the library's message as text, and keeps the board", () =>
  withPage(browser, "#tilt=%23.+", async (page) => {
    await paste(page, MARKUP);
    await shows(page, "#text-remark", "text:2:2: error: '<' is not a cell");
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await linked(page, "tilt"), "#.+");
  }));

test("a bad link shows its fault as text, and keeps the board", () =>
  withPage(browser, "#tilt=%23.+", async (page) => {
    const links = {
      [`#tilt=${encodeURIComponent(MARKUP)}`]: "<img",
      "#tilt=%": "a %",
      "#drop=1,9,0": "no piece '9'",
      "#chess=e4": "#tilt=",
      "#tilt=.&target=..": "1x2",
      "#drop=0&set=chess": "set takes skku or tetromino",
      "#pc=&kicks=chess": "kicks is one of srs, ",
      "#pc=&hold=maybe": "hold is one of no, yes",
      "#pc=&lines=41": "a whole number from 1 to 40",
      "#pc=X_________/X_________&lines=1": "cells above the 1 to clear",
    };
    for (const [link, message] of Object.entries(links)) {
      await follow(page, link);
      await shows(page, "#message", message);
      assert.equal(await linked(page, "tilt"), "#.+");
    }
    assert.equal(await page.locator("img").count(), 0);
  }));

test("a copied position is read by the command line, and a copied link opens it", EMULATED, () =>
  withPage(
    browser,
    "",
    async (page) => {
      await page.click("#show-drop");
      await page.click("#drop-down");
      await page.click("#open-text");
      const copied = async (button) => {
        await page.click(button);
        await shows(
          page,
          "#text-remark",
          button === "#copy-text" ? "Copied the position" : "Copied the link",
        );
        return page.evaluate(() => navigator.clipboard.readText());
      };
      assert.equal(settle(["drop", "run", "--print", "lines"], await copied("#copy-text")), "1");
      await withPage(browser, new URL(await copied("#copy-link")).hash, (other) =>
        shows(other, "#move-number", "7 / 7"),
      );
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ),
);

test("every tab fits a phone, in light and in dark", EMULATED, async () => {
  const backgrounds = new Set();
  for (const colorScheme of ["light", "dark"]) {
    await withPage(
      browser,
      "",
      async (page) => {
        for (const button of ["#tilt-edit", "#show-drop", "#show-pc"]) {
          await page.click(button);
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        }
        backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      },
      { colorScheme, viewport: { width: 340, height: 700 } },
    );
  }
  assert.equal(backgrounds.size, 2);
});
