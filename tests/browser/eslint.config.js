import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["resources/practice/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
