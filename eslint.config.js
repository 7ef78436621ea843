import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import tseslint from "typescript-eslint";

/** Forbids a layer to import the layers above it, and Node if it must also run in a browser. */
function layer(folder, forbidden) {
  return {
    files: [`${folder}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: forbidden, message: "Imports point one way: see docs/architecture.md." },
          ],
        },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ["build/", "dist/", "test-results/", "playwright-report/"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } },
    rules: {
      "no-eval": "error",
      "no-new-func": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["{assembly,web,node,editors,scripts,roms}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  // AssemblyScript has 64-bit integer literals.
  { files: ["assembly/**"], rules: { "no-loss-of-precision": "off" } },
  {
    plugins: { "import-x": importX },
    rules: {
      "import-x/order": [
        "error",
        { groups: ["builtin", "external", "parent", "sibling"], alphabetize: { order: "asc" } },
      ],
    },
  },
  {
    files: ["{assembly,web,node,editors,scripts,roms}/**/*.{ts,tsx}"],
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".tsx"] })],
    },
    rules: { "import-x/no-cycle": ["error", { includeTypes: true, ignoreExternal: true }] },
  },
  {
    files: ["{web,node}/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          ":matches(BinaryExpression, SwitchCase) > Literal[value=/^(x16|vcs)$/]",
          "BinaryExpression[operator='instanceof'][right.name=/^(X16|Vcs)/]",
        ].map((selector) => ({
          selector,
          message: "Ask the machine's definition or its board for the fact that you need.",
        })),
      ],
    },
  },
  layer("web/emulator", "^node:|/(ui|runtime|debugger|node)/"),
  layer("web/debugger", "^node:|/(ui|runtime|node)/"),
  layer("web/runtime", "^node:|/(ui|node)/"),
  layer("web/ui", "^node:|/node/"),
  layer("node/common", "/(ui|runtime|cli|api|dap)/|^commander$"),
  layer("node/dap", "/(ui|runtime|cli|api)/|^commander$"),
  layer("node/api", "/(ui|runtime|cli|dap)/"),
  layer("node/cli", "/(ui|runtime|api)/"),
  {
    files: ["scripts/*.js"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
);
