import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: { "@typescript-eslint/explicit-function-return-type": "error" },
  },
  // Tests run in Node and hand functions to the browser.
  {
    files: ["*.js", "test/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["bridge/*.js"],
    languageOptions: {
      globals: { mergeInto: "readonly", LibraryManager: "readonly", Module: "readonly" },
    },
  },
);
