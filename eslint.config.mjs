import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { layers, WITHOUT_DOM } from "./scripts/lint/layers.mjs";

const PLAIN = "This layer runs in pages, workers and Node alike.";

export default defineConfig(
  globalIgnores(["dist", "lib", ".astro", ".node", ".cache"]),
  js.configs.recommended,
  ts.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["**/*.astro/**"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["{src,components,content,scripts}/**/*.{ts,tsx}"],
    plugins: { hooks },
    rules: {
      eqeqeq: "error",
      "hooks/rules-of-hooks": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["{src,components,content}/**/*.{ts,tsx,astro}"],
    plugins: { own: { rules: { layers } } },
    rules: {
      "own/layers": "error",
      "no-restricted-imports": [
        "error",
        {
          name: "preact/hooks",
          importNames: ["useId"],
          message: "Its ids repeat. Use the runtime's.",
        },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^(t|rich)$/]:not(:function CallExpression)",
          message: "No widget is being drawn yet, so there is no language. Use msg().",
        },
      ],
    },
  },
  { files: ["**/*.astro"], rules: { "no-restricted-syntax": "off" } },
  {
    files: WITHOUT_DOM.map((folder) => `${folder}/**`),
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(preact|astro|node:)", message: PLAIN }] },
      ],
      "no-restricted-globals": [
        "error",
        "window",
        "document",
        "navigator",
        "location",
        "localStorage",
      ],
    },
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
