import type { ErrorObject, ValidateFunction } from 'ajv';
import { isObject, type JsonObject } from '../core/json.ts';
import { Failure, type Reason } from '../core/problem.ts';
import { quoted } from '../core/wording.ts';
import { suggest } from './nearest.ts';

export interface Shape {
  schema: JsonObject;
  validate: ValidateFunction;
  /** The page that describes it. */
  manual: string;
  /** Top-level keys that are refused, not dropped, where they have no value. */
  neverEmpty?: string[];
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
};

/** Returns a copy of the value that fits the shape, or says what is wrong without quoting a value. */
export function check<Value>(
  value: unknown,
  shape: Shape,
  source: string,
  reason: Reason = 'config_error',
): Value {
  const empty = shape.neverEmpty?.find((key) => standsEmpty(key, value));
  if (empty) {
    throw new Failure(
      reason,
      `${source}: "${empty}" has no value, so its check would be left out.`,
      'Give it one, or remove the key. Put quotes around a value that starts with "#", "&" or "!".',
    );
  }
  const copy = respell(value, shape.schema);
  if (shape.validate(copy)) return copy as Value;
  const error = shape.validate.errors?.[0] as ErrorObject;
  const path = error.instancePath.split('/').slice(1);
  const place = path
    .map((step) => (/^\d+$/.test(step) ? `item ${Number(step) + 1}` : quoted(step)))
    .join(', ');
  const see = `See ${shape.manual}.`;
  if (error.keyword !== 'additionalProperties') {
    throw new Failure(
      reason,
      `${source}: ${place || 'the content'} ${complaint(error)}.`,
      `Correct it. ${see}`,
    );
  }
  const key = String(error.params.additionalProperty);
  const advice = suggest(key, Object.keys(error.parentSchema?.properties ?? {}), `Remove it. ${see}`);
  throw new Failure(reason, `${source}: unknown key ${quoted(key)}${place && ` in ${place}`}.`, advice);
}

function standsEmpty(key: string, map: unknown): boolean {
  return (
    isObject(map) && Object.keys(map).some((written) => bare(written) === bare(key) && map[written] === null)
  );
}

function complaint({ keyword, params, message, parentSchema }: ErrorObject): string {
  if (keyword === 'type') return `must be ${TYPE_NAMES[params.type] ?? params.type}`;
  if (keyword === 'enum') return `must be one of ${params.allowedValues.join(', ')}`;
  if (keyword === 'required') return `needs the key "${params.missingProperty}"`;
  if (keyword === 'pattern' && parentSchema?.title) return `must be ${parentSchema.title}`;
  if (keyword === 'minLength' || keyword === 'minItems') return 'must not be empty';
  return message ?? 'is not valid';
}

/** Spells keys as the schema does ("Response-Field" is "response_field"), and drops those with no value. */
function respell(value: unknown, schema: unknown): unknown {
  if (!isObject(schema)) return structuredClone(value);
  if (Array.isArray(value)) return value.map((item) => respell(item, schema.items));
  const { properties } = schema;
  if (!isObject(value) || !isObject(properties)) return structuredClone(value);
  const entries = Object.entries(value).flatMap(([written, item]) => {
    const known = Object.keys(properties).find((key) => bare(key) === bare(written));
    const key = known === undefined || (known !== written && known in value) ? written : known;
    return key === known && (item === null || item === undefined)
      ? []
      : [[key, respell(item, properties[key])]];
  });
  return Object.fromEntries(entries);
}

function bare(key: string): string {
  return key.toLowerCase().replace(/[-_\s]/g, '');
}
