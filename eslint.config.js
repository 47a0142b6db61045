import js from "@eslint/js";
import globals from "globals";

const markup = "Users' and games' text must stay text: draw it with a lit-html template.";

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
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: markup })),
      ],
    },
  },
  { files: ["docs/*.js", "**/src/test/js/*.js"], languageOptions: { globals: globals.node } },
];
