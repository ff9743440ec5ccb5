import js from "@eslint/js";
import next from "@next/eslint-plugin-next";
import { defineConfig, globalIgnores } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

const PURE_CODE = ["lib/{numerics,learning,text,tables,citations,fees,analyses}/**"];
const PURITY = "A computation is handed all that it needs, so that a record can be recomputed.";

export default defineConfig(
  globalIgnores([
    ".next*",
    "dist",
    "next-env.d.ts",
    "lib/server/database/generated",
    "test-results",
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  // The compiler knows the globals of Node and the browser; this rule does not.
  { rules: { "no-undef": "off", eqeqeq: "error" } },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["{app,cli,lib,workers}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "max-lines": ["error", 400],
    },
  },
  {
    files: ["{app,lib/ui}/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended, next.configs.recommended],
  },
  {
    files: PURE_CODE,
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: PURITY },
        { object: "Date", property: "now", message: PURITY },
        { object: "performance", property: "now", message: PURITY },
        { object: "process", property: "env", message: PURITY },
      ],
    },
  },
);
