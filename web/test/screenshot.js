// Takes the README's picture. Usage: node test/screenshot.js ../docs/page.png
import { launch, shows, withPage } from "./browser.js";

const browser = await launch();
await withPage(
  browser,
  "",
  async (page) => {
    await shows(page, "#fewest", "from a win");
    await page.screenshot({ path: process.argv[2] });
  },
  { viewport: { width: 1000, height: 620 } },
);
await browser.close();
