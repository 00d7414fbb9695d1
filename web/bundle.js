// Puts the engine, the scripts and the styles into one HTML file. Usage: node bundle.js ENGINE.js OUTPUT.html
import { buildSync } from "esbuild";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [engine, output] = process.argv.slice(2);
const source = (name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));
const built = (name) =>
  buildSync({
    entryPoints: [source(name)],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  }).outputFiles[0].text;
const script = (attributes, code) =>
  `<script ${attributes}>${code.replaceAll("</script", "<\\/script")}</script>`;

const scripts = [
  script('id="engine"', readFileSync(engine, "utf8")),
  script('id="worker" type="text/plain"', built("worker.ts")),
  script('type="module"', built("main.ts")),
];
const page = readFileSync(source("index.html"), "utf8")
  .replace("<!-- style -->", () => `<style>${built("page.css")}${built("boards.css")}</style>`)
  .replace("<!-- scripts -->", () => scripts.join("\n"));
writeFileSync(`${output}.draft`, page);
renameSync(`${output}.draft`, output);
