import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const replayable = "Rules must replay exactly: take dice and time from the table or the state.";

export default defineConfig(
  globalIgnores(["dist", "test-results"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's declarations are extended through namespaces and through interfaces with no members of their own.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,sandbox,scripts,test}/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/no-deprecated": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/only-throw-error": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    // The whole type-aware set, wherever TypeScript 5.9 need not expand Foundry's very large types.
    files: ["{src/rules,src/import,src/cli,scripts}/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
  },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // A data model's type is inferred from its schema, so writing the schema's type out would say it all twice.
    files: ["src/data/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "FunctionDeclaration:not([returnType]):not([id.name=/(Fields|Blocks)$/]), MethodDefinition[kind!=constructor] > :not([returnType]).value",
          message: "Give the return type. Only a schema, named …Fields or …Blocks, goes without.",
        },
      ],
    },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: replayable }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: replayable }],
    },
  },
);
