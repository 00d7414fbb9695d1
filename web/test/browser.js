// The built page in headless Chromium, and the native program to hold it against.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
const PROGRAM = fileURLToPath(new URL("../../build/settle", import.meta.url));

export function launch() {
  const executablePath = execFileSync("sh", ["-c", 'command -v "${CHROMIUM:-chromium}"'], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs `use` on a fresh page, and fails if that throws an error or asks for anything but itself. */
export async function withPage(browser, hash, use, options = {}) {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    viewport: { width: 1100, height: 860 },
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file:.*index\.html|blob:|data:)/.test(request.url()) || faults.push(request.url()),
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
    assert.fail(`${selector} shows ${JSON.stringify(await page.textContent(selector))}, not ${text}`);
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
