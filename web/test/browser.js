// What the tests share: the built page, in the browser that BROWSER_NAME names, and the native
// program to compare it with.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";
import { launchWebKit } from "./webkit.js";

export const PAGE = new URL(process.env.PAGE_FILE ?? "../../build/web/index.html", import.meta.url)
  .href;
const PROGRAM = fileURLToPath(new URL("../../build/settle", import.meta.url));

export const BROWSER = process.env.BROWSER_NAME ?? "chromium";

/** For tests that set the screen, the motion or the clipboard, which only Chromium's driver can. */
export const EMULATED = { skip: BROWSER !== "chromium" };

function pathOf(command) {
  return execFileSync("sh", ["-c", 'command -v "$0"', command], { encoding: "utf8" }).trim();
}

export function launch() {
  if (BROWSER === "webkit") return launchWebKit();
  if (BROWSER === "firefox") {
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: pathOf(process.env.FIREFOX || "firefox-esr"),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    });
  }
  return chromium.launch({
    executablePath: pathOf(process.env.CHROMIUM || "chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Returns a list that gains each error on the page, and each request for anything but itself. */
function watchForFaults(page) {
  const ownUrl = /^(file:.*index\.html|blob:|data:)/;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!ownUrl.test(request.url())) faults.push(request.url());
  });
  return faults;
}

/** Runs `use` on a page with empty storage, and fails if the page has a fault meanwhile. */
export async function withPage(browser, hash, use, options = {}) {
  if (BROWSER === "webkit") {
    return browser.withPage(async (page) => {
      await page.goto(PAGE + hash);
      await use(page);
      assert.deepEqual(await page.evaluate(() => window.faults), []);
    });
  }
  const context = await browser.newContext({
    ...(BROWSER === "chromium" ? { reducedMotion: "reduce" } : {}),
    viewport: { width: 1100, height: 860 },
    ...options,
  });
  const page = await context.newPage();
  const faults = watchForFaults(page);
  try {
    await page.goto(PAGE + hash);
    await page.waitForSelector("main:not([hidden])");
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** What the native program prints. */
export function settle(args, input = "") {
  return spawnSync(PROGRAM, args, { input, encoding: "utf8" }).stdout.trim();
}

/** Waits until the element shows the text, which may be a part of its own or a pattern. */
export async function shows(page, selector, text) {
  try {
    await page.locator(selector, { hasText: text }).waitFor();
  } catch {
    assert.fail(
      `${selector} shows ${JSON.stringify(await page.textContent(selector))}, not ${text}`,
    );
  }
}

export async function paste(page, text) {
  await page.click("#open-text");
  await page.fill("#text", text);
  await page.click("#load-text");
}

/** Follows a link without loading the page again. */
export function follow(page, hash) {
  return page.evaluate((wanted) => {
    location.hash = wanted;
  }, hash);
}

export function address(page) {
  return page.evaluate(() => location.hash);
}

/** One value of the address, or "" if it has none of that name. */
export async function linked(page, name) {
  const hash = await address(page);
  return decodeURIComponent(new RegExp(`[#&]${name}=([^&]*)`).exec(hash)?.[1] ?? "");
}

/** The cells of a well of ten columns as they are drawn, top row first, with / between rows. */
export function drawnWell(page) {
  return page.$$eval("#well-cells .cell", (cells) =>
    cells
      .map((cell) => (cell.classList.contains("filled") ? "1" : "0"))
      .join("")
      .match(/.{10}/g)
      .join("/"),
  );
}
