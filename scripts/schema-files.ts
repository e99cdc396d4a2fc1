import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const DECLARATION = `import type { ValidateFunction } from 'ajv';
declare const validate: ValidateFunction;
export = validate;
`;

/** A schema to ship, and its validator compiled ahead of time: compiling at start-up takes 0.2 s. */
export function schemaFiles(name: string, schema: object, { coerce = false } = {}): Record<string, string> {
  const ajv = new Ajv({
    code: { source: true },
    verbose: true,
    coerceTypes: coerce && 'array',
    strict: false,
  });
  return {
    [`schemas/${name}.schema.json`]: `${JSON.stringify(schema, null, 2)}\n`,
    [`gen/${name}.cjs`]: standalone.default(ajv, ajv.compile(schema)),
    [`gen/${name}.d.cts`]: DECLARATION,
  };
}
