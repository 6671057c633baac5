import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".algonote/", "my-notebooks/", ".site.*/", "site/", "site-teacher/", "dist/", "tests/programs/", "**/testdata/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["web/kernel/running/*.js"],
    rules: { "no-restricted-globals": ["error", { name: "Worker", message: "In Firefox a thread that starts another may hang. Ask the page for one." }] },
  },
  { files: ["web/offline/worker.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
  {
    // Supplied by build.js, Go's runtime and the engine.
    files: ["web/{figure,practice}/*.js", "web/practice/stepper/main.js", "web/kernel/**/*.js"],
    languageOptions: {
      globals: {
        STYLE_SHEET: "readonly",
        WORKER_SOURCE: "readonly",
        GRADER_VERSION: "readonly",
        STEPPER_VERSION: "readonly",
        Go: "readonly",
        fs: "readonly",
        algonoteEngine: "readonly",
      },
    },
  },
];
