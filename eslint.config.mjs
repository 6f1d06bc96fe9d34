import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "site/"] },
  js.configs.recommended,
  // Safari 16 reads the JavaScript of 2022.
  { languageOptions: { ecmaVersion: 2022, globals: globals.browser }, rules: { eqeqeq: "error" } },
  { files: ["web/static/offline.js"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
  { files: ["web/static/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["web/static/compile.mjs"], languageOptions: { globals: globals.node } },
  { files: ["**/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
