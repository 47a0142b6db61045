import js from "@eslint/js";
import globals from "globals";

const markup = "Users' and games' text must stay text: draw it with a lit-html template.";

const drawing = "Draw with ui/screen.js, which keeps the page still under a pointer, and import the rest from lit.js.";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-console": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-imports": ["error", { patterns: [{ group: ["**/webjars/*"], message: drawing }] }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: markup })),
      ],
    },
  },
  { files: ["**/js/lit.js", "**/js/ui/screen.js"], rules: { "no-restricted-imports": "off" } },
  // A list of words has one job at any length.
  { files: ["**/js/text/*.js"], rules: { "max-lines": "off" } },
  { files: ["**/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["docs/*.js", "**/src/test/js/*.js"], languageOptions: { globals: globals.node } },
];
