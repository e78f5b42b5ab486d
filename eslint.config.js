import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bin/", "dist/", "**/.wrangler/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, Go: "readonly" } } },
];
