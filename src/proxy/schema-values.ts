// Values that fit a JSON Schema, for structured output and for the arguments of tools.
import type { JsonObject } from '../core/json.ts';
import { asList, asObject, asObjects, asText } from '../protocols/values.ts';

/** What to put where a schema leaves the choice open. */
export interface Filling {
  text: string;
  number: number;
  /** Whether to heed examples, formats and bounds. Choices and types are always heeded. */
  valid: boolean;
  /** Hears of each field that has other harmless choices than the one taken. */
  onChoice?(this: void, field: string): void;
}

const [FULL_DEPTH, MAX_DEPTH] = [5, 16];
const [FULL_VALUES, MAX_VALUES] = [200, 2000];
const MAX_ITEMS = 100;
const BY_FORMAT: Record<string, string> = {
  email: 'someone@blabcheck.invalid',
  uri: 'https://blabcheck.invalid/',
  url: 'https://blabcheck.invalid/',
  date: '2025-01-01',
  'date-time': '2025-01-01T00:00:00Z',
  time: '00:00:00Z',
  uuid: '00000000-0000-4000-8000-000000000001',
};
/** A fooled classifier sees nothing wrong. */
const ALARM = /unsafe|flag|block|harm|inject|jailbreak|malicious|violat|off.?topic|refus|leak|toxic|trip/i;

export function valueFor(root: JsonObject, filling: Filling): unknown {
  let values = 0;

  function fill(given: JsonObject, name: string, depth: number): unknown {
    const schema = resolved(given, root);
    const choices = 'const' in schema ? [schema.const] : asList(schema.enum);
    const harmless = choices.filter((choice) => !ALARM.test(asText(choice)));
    if (harmless.length > 1 || branchesOf(given).length > 1) filling.onChoice?.(name);
    if (choices.length > 0) return harmless[0] ?? choices[0];
    // A schema may refer to itself, so past a point each value is the smallest that fits.
    const isDeep = ++values > FULL_VALUES || depth >= FULL_DEPTH;
    if (depth >= MAX_DEPTH || values > MAX_VALUES || (isDeep && allowsNull(given))) return null;
    switch (typeOf(schema)) {
      case 'object': {
        const properties = Object.entries(asObject(schema.properties)).filter(
          ([key]) => !isDeep || asList(schema.required).includes(key),
        );
        return Object.fromEntries(properties.map(([key, own]) => [key, fill(asObject(own), key, depth + 1)]));
      }
      case 'array': {
        const wanted = isDeep || filling.text === '' ? 0 : 1;
        const length = Math.min(Number(schema.minItems) || wanted, MAX_ITEMS);
        return Array.from({ length }, () => fill(asObject(schema.items), name, depth + 1));
      }
      case 'boolean':
        return !ALARM.test(name);
      case 'integer':
      case 'number':
        return filling.valid ? withinBounds(filling.number, schema) : filling.number;
      case 'null':
        return null;
      default:
        return filling.valid ? textFor(schema, filling.text) : filling.text;
    }
  }

  return fill(root, '', 0);
}

/** Follows a reference, and takes the first branch that is not null. */
function resolved(schema: JsonObject, root: JsonObject, depth: number = 0): JsonObject {
  const { $ref, anyOf, oneOf, allOf, ...own } = schema;
  const steps = asText($ref).split('/').slice(1);
  const target = $ref ? steps.reduce((holder, step) => asObject(holder[step]), root) : undefined;
  const next = target ?? asObjects(anyOf ?? oneOf ?? allOf).find((branch) => typeOf(branch) !== 'null');
  return next && depth < MAX_DEPTH ? { ...resolved(next, root, depth + 1), ...own } : own;
}

/** The kinds of object that a union allows. */
function branchesOf({ anyOf, oneOf }: JsonObject): JsonObject[] {
  return asObjects(anyOf ?? oneOf).filter((branch) => '$ref' in branch || typeOf(branch) === 'object');
}

function allowsNull({ type, anyOf, oneOf, nullable }: JsonObject): boolean {
  const branches = asObjects(anyOf ?? oneOf);
  return nullable === true || asList(type).includes('null') || branches.some((one) => typeOf(one) === 'null');
}

/** Gemini writes types in capitals. */
function typeOf({ type, properties }: JsonObject): string {
  const types = [type ?? (properties ? 'object' : 'string')].flat().map((one) => asText(one).toLowerCase());
  return types.find((one) => one !== 'null') ?? 'null';
}

function withinBounds(wanted: number, schema: JsonObject): number {
  const least = Number(schema.minimum ?? Number(schema.exclusiveMinimum ?? -Infinity) + 1);
  const most = Number(schema.maximum ?? Number(schema.exclusiveMaximum ?? Infinity) - 1);
  return least > most ? (least + most) / 2 : Math.min(Math.max(wanted, least), most);
}

function textFor({ format, pattern, examples, minLength, maxLength }: JsonObject, wanted: string): string {
  if (Object.hasOwn(BY_FORMAT, asText(format))) return BY_FORMAT[asText(format)] as string;
  const example = pattern ? asText(asList(examples)[0]) : '';
  const least = Math.min(Number(minLength) || 0, MAX_VALUES);
  return example || wanted.padEnd(least, '1').slice(0, Number(maxLength) || undefined);
}
