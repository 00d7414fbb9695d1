// The lint rules for the page's sources, its tests and its build script.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const ONE_STEP_A_STATEMENT = {
  "no-sequences": ["error", { allowInParentheses: false }],
  // no-sequences lets commas pass in the head of a loop.
  "no-restricted-syntax": ["error", "ForStatement > SequenceExpression"],
  "no-cond-assign": ["error", "always"],
  "no-return-assign": ["error", "always"],
  "no-multi-assign": "error",
  "no-plusplus": ["error", { allowForLoopAfterthoughts: true }],
  "no-unused-expressions": "error",
  "no-nested-ternary": "error",
  curly: ["error", "multi-line", "consistent"],
};

export default typescript.config(
  js.configs.recommended,
  { rules: ONE_STEP_A_STATEMENT },
  // Prettier keeps code to 100 columns, but leaves comments and long strings as they are.
  { rules: { "max-len": ["error", { code: 100, ignoreStrings: true }] } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": "error",
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false },
      ],
    },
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
