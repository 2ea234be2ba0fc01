// Write the API's types, for checking the page, from openapi.yaml, or with --check say whether it is current.

import { readFileSync, writeFileSync } from "node:fs";
import { load } from "js-yaml";

const SPEC = new URL("../openapi.yaml", import.meta.url);
const TYPES = new URL("../types/api.js", import.meta.url);

const union = (types) => [...new Set(types)].join(" | ");

function fieldsOf({ properties, required = [] }) {
  return Object.entries(properties).map(
    ([name, schema]) => `${name}${required.includes(name) ? "" : "?"}: ${typeOf(schema)}`,
  );
}

function typeOf(schema) {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.enum) return union(schema.enum.map((value) => JSON.stringify(value)));
  if (schema.allOf) return schema.allOf.map(typeOf).join(" & ");
  if (schema.anyOf ?? schema.oneOf) return union((schema.anyOf ?? schema.oneOf).map(typeOf));
  if (Array.isArray(schema.type))
    return union(schema.type.map((type) => typeOf({ ...schema, type })));
  if (schema.type === "integer") return "number";
  if (schema.type === "array") return `Array<${typeOf(schema.items ?? {})}>`;
  if (schema.type !== "object") return schema.type ?? "unknown";
  if (schema.properties) return `{ ${fieldsOf(schema).join(", ")} }`;
  return `Record<string, ${typeOf(schema.additionalProperties ?? {})}>`;
}

function typedef([name, schema]) {
  if (!schema.properties) return `/** @typedef {${typeOf(schema)}} ${name} */`;
  const fields = fieldsOf(schema).map((field) => ` *   ${field},`);
  return ["/**", " * @typedef {{", ...fields, ` * }} ${name}`, " */"].join("\n");
}

const { schemas } = load(readFileSync(SPEC, "utf8")).components;
const text = [
  "// Made from openapi.yaml by `npm run types`. Only the type checker reads it.",
  ...Object.entries(schemas).map(typedef),
  "export {};\n",
].join("\n\n");

if (!process.argv.includes("--check")) writeFileSync(TYPES, text);
else if (readFileSync(TYPES, "utf8") !== text) {
  console.error("types/api.js is behind openapi.yaml. Run: npm run types");
  process.exitCode = 1;
}
