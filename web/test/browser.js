// The built page in the browser that BROWSER_NAME names, and the native program to hold it against.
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

export function launch() {
  const pathOf = (name) =>
    execFileSync("sh", ["-c", `command -v "${name}"`], { encoding: "utf8" }).trim();
  if (BROWSER === "webkit") return launchWebKit();
  if (BROWSER === "firefox") {
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: pathOf("${FIREFOX:-firefox-esr}"),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    });
  }
  return chromium.launch({
    executablePath: pathOf("${CHROMIUM:-chromium}"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Runs `use` on a fresh page, and fails if that throws an error or asks for anything but itself. */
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
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(file:.*index\.html|blob:|data:)/.test(request.url()) || faults.push(request.url()),
  );
  try {
    await page.goto(PAGE + hash);
    await page.waitForSelector("main:not([hidden])");
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export function settle(args, input = "") {
  return spawnSync(PROGRAM, args, { input, encoding: "utf8" }).stdout.trim();
}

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

/** One value of the address. */
export async function linked(page, name) {
  const hash = await page.evaluate(() => location.hash);
  return decodeURIComponent(new RegExp(`[#&]${name}=([^&]*)`).exec(hash)?.[1] ?? "");
}

/** The cells as drawn, top row first, with / between rows. */
export function drawnWell(page) {
  return page.$$eval("#well-cells .cell", (cells) =>
    cells
      .map((cell) => (cell.classList.contains("filled") ? "1" : "0"))
      .join("")
      .match(/.{10}/g)
      .join("/"),
  );
}

export function seeded(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}
