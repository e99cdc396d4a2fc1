import { Ajv, type SchemaObject } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const DECLARATION = `import type { ValidateFunction } from 'ajv';
declare const validate: ValidateFunction;
export = validate;
`;

/** A schema to ship, and its validator compiled ahead of time: compiling at start-up takes 0.2 s. */
export function schemaFiles(
  name: string,
  schema: SchemaObject,
  { coerce = false } = {},
): Record<string, string> {
  const ajv = new Ajv({
    code: { source: true },
    inlineRefs: false,
    verbose: true,
    coerceTypes: coerce && 'array',
    strict: false,
  });
  return {
    [`schemas/${name}.schema.json`]: `${JSON.stringify(schema, null, 2)}\n`,
    [`gen/${name}.cjs`]: standalone.default(ajv, ajv.compile(splitByKey(schema))),
    [`gen/${name}.d.cts`]: DECLARATION,
  };
}

/** Gives each key a function of its own, so that V8 compiles only those for the keys in use. */
function splitByKey(schema: SchemaObject): SchemaObject {
  const { properties, definitions } = schema;
  if (!properties || definitions) return schema;
  const references = Object.keys(properties).map((key) => [key, { $ref: `#/definitions/${key}` }]);
  return { ...schema, properties: Object.fromEntries(references), definitions: properties };
}
