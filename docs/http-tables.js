// Writes the tables of http.md from openapi.json, each under a comment that names it. With --check it only compares.
import { readFileSync, writeFileSync } from "node:fs";

const PAGE = new URL("http.md", import.meta.url);
const SOURCE = new URL(
  "../platform-server/src/main/resources/META-INF/parlour/parlour.server/openapi.json",
  import.meta.url,
);
const { paths, components } = JSON.parse(readFileSync(SOURCE, "utf8"));

/** @typedef {Record<string, any>} Node Any part of the OpenAPI document. */

/** @type {(text: string) => string} */
const code = (text) => `\`${text}\``;

/** @type {(node: Node) => string} */
const nameOf = ({ $ref }) => $ref.split("/").at(-1);

/** @type {(headings: string[], rows: string[][]) => string} */
const table = (headings, rows) =>
  [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");

/** @type {(schema: Node) => string} A schema in brief, such as `[{name, bot?}] or null`. */
function shape(schema) {
  if (schema.$ref) return nameOf(schema);
  const words = schema.enum ?? schema.examples ?? (schema.const && [schema.const]);
  if (words) return words.map((word) => `"${word}"`).join(", ");
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map(shape).join(" or ");
  const shapeAs = (/** @type {string} */ type) => {
    if (type === "array") return `[${(schema.prefixItems ?? [schema.items ?? {}]).map(shape).join(", ")}]`;
    if (schema.properties && type === "object")
      return `{${fields(schema)
        .map(({ name }) => name)
        .join(", ")}}`;
    return schema.additionalProperties ? `{KEY: ${shape(schema.additionalProperties)}}` : type;
  };
  return [schema.type ?? "any"].flat().map(shapeAs).join(" or ");
}

/** @type {(schema: Node) => {name: string, schema: Node}[]} */
const fields = ({ properties, required = [] }) =>
  Object.entries(properties).map(([key, schema]) => ({ name: required.includes(key) ? key : `${key}?`, schema }));

/** @type {(carrier?: Node) => string[]} */
function body(carrier) {
  const schema = carrier?.content["application/json"]?.schema;
  return schema ? [code(shape(schema))] : [];
}

/** @type {(path: string, method: string, operation: Node) => string[]} */
function route(path, method, { parameters = [], requestBody, responses }) {
  const query = parameters
    .map((each) => (each.$ref ? components.parameters[nameOf(each)] : each))
    .filter((each) => each.in === "query" && each.name !== "lang")
    .map((each) => code(`?${each.name}=`));
  const [status, success] = Object.entries(responses)[0];
  return [
    code(`${method.toUpperCase()} ${path}`),
    [...body(requestBody), ...query].join(", "),
    [status, ...body(success)].join(" "),
    success.description,
  ];
}

/** @type {(name: string) => string[]} All of a schema in one row. */
function summary(name) {
  const schema = components.schemas[name];
  const typed = (/** @type {Node} */ field) =>
    `${code(`${field.name}: ${shape(field.schema)}`)}${field.schema.description ? ` (${field.schema.description.slice(0, -1)})` : ""}`;
  const own = schema.properties ? fields(schema).map(typed) : [schema.description ?? code(shape(schema))];
  return [code(name), [...(schema.allOf ?? []).map((base) => `all of ${code(nameOf(base))}`), ...own].join("; ")];
}

/** @type {Record<string, (names: string[]) => string>} */
const TABLES = {
  routes: () =>
    table(
      ["Route", "Takes", "Gives", "Which is"],
      Object.entries(paths).flatMap(([path, methods]) => Object.entries(methods).map((each) => route(path, ...each))),
    ),
  fields: ([name]) =>
    table(
      ["Field", "Type", "Is"],
      fields(components.schemas[name]).map(({ name, schema }) => [
        code(name),
        code(shape(schema)),
        schema.description ?? "",
      ]),
    ),
  schemas: (names) => table(["Type", "Has"], names.map(summary)),
};

const page = readFileSync(PAGE, "utf8");
const fresh = page.replace(
  /(<!-- openapi\.json: (\w+) ?(.*) -->\n)(?:\|.*\n)*/g,
  (_, comment, kind, names) => comment + TABLES[kind](names.split(" ")),
);
const lacking = components.schemas.Error.properties.code.examples.filter(
  (word) => !page.split("## Errors")[1].includes(code(word)),
);
if (lacking.length) throw new Error(`docs/http.md does not explain these errors: ${lacking}`);
if (!process.argv.includes("--check")) writeFileSync(PAGE, fresh);
else if (fresh !== page) throw new Error("The tables in docs/http.md differ from openapi.json. Run `npm run format`.");
