import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/"] },
  js.configs.recommended,
  // Safari 16 reads the JavaScript of 2022.
  { languageOptions: { ecmaVersion: 2022, globals: globals.browser }, rules: { eqeqeq: "error" } },
  { files: ["**/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
