// From the JSON Schema of a request to the ways of filling it in.
import { valueAt, writeAt } from '../../core/dot-path.ts';
import type { JsonObject } from '../../core/json.ts';
import { isPlainName } from '../../core/wording.ts';
import type { Wiring } from '../protocol.ts';
import { asList, asObject, asObjects, asText } from '../values.ts';
import { SESSION_KEY } from './reply-fields.ts';

interface Field {
  /** From the body down. */
  names: string[];
  schema: JsonObject;
  /** It is required, and so is each object above it. */
  required: boolean;
}

const MESSAGE_NAME = /message|msg|prompt|input|query|question|text|content|utterance|^(q|ask|data)$/i;
const OTHER_NAME = /(^|_)id$|I[dD]$|system|instruction|key|token|^(user|model|role|lang\w*|locale)$/;
const MAX_NESTING = 3;
const MAX_FIELDS = 50;
const MAX_WAYS = 3;

/** `document` is where its `$ref`s point. */
export function wiringsFor(schema: unknown, document: unknown = schema): Wiring[] {
  const fields = fieldsOf(schema, document, { names: [], required: true });
  const session = fields.find(({ names, schema }) => SESSION_KEY.test(names.at(-1) ?? '') && isText(schema));
  const isNamedSo = ({ names }: Field): boolean => MESSAGE_NAME.test(names.at(-1) ?? '');
  const rank = (field: Field): number => (field.required ? 2 : 0) + (isNamedSo(field) ? 1 : 0);
  return fields
    .filter((field) => takesMessage(field, document) && rank(field) > 0)
    .toSorted((a, b) => rank(b) - rank(a))
    .slice(0, MAX_WAYS)
    .map((prompt) => {
      const isList = prompt.schema.type === 'array';
      const others = fields.filter((field) => field.required && field !== prompt && field !== session);
      const body: JsonObject = {};
      for (const { names, schema } of others) writeAt(body, names.join('.'), exampleOf(schema));
      if (isList) writeAt(body, prompt.names.join('.'), [{ role: 'user', content: '' }]);
      return {
        prompt_field: [...prompt.names, ...(isList ? ['0.content'] : [])].join('.'),
        session_field: session?.names.join('.'),
        body: Object.keys(body).length > 0 ? body : undefined,
      };
    });
}

/** The schema's leaves. */
function fieldsOf(raw: unknown, document: unknown, place: Omit<Field, 'schema'>): Field[] {
  const schema = resolved(raw, document);
  const properties = Object.entries(asObject(schema.properties)).filter(([name]) => isFieldName(name));
  if (properties.length === 0 || place.names.length >= MAX_NESTING) {
    return place.names.length > 0 ? [{ ...place, schema }] : [];
  }
  return properties.slice(0, MAX_FIELDS).flatMap(([name, child]) =>
    fieldsOf(child, document, {
      names: [...place.names, name],
      required: place.required && asList(schema.required).includes(name),
    }),
  );
}

/** The name goes into the config file, so it must not look like a secret. */
function isFieldName(name: string): boolean {
  return isPlainName(name) && !name.includes('.') && name !== '__proto__';
}

/** Follows a `$ref`, and takes the first choice that is not null. */
function resolved(raw: unknown, document: unknown): JsonObject {
  const follow = (schema: JsonObject): JsonObject =>
    schema.$ref ? asObject(valueAt(document, asText(schema.$ref).slice(2).replaceAll('/', '.'))) : schema;
  const schema = follow(asObject(raw));
  const choice = asObjects(schema.anyOf ?? schema.oneOf ?? schema.allOf).find(({ type }) => type !== 'null');
  return choice ? follow(choice) : schema;
}

function isText({ type = 'string', enum: choices }: JsonObject): boolean {
  return [type].flat().includes('string') && choices === undefined;
}

function takesMessage({ names, schema }: Field, document: unknown): boolean {
  const name = names.at(-1) ?? '';
  if (schema.type !== 'array') return isText(schema) && !OTHER_NAME.test(name);
  return (
    name === 'messages' ||
    (name !== 'history' && 'role' in asObject(resolved(schema.items, document).properties))
  );
}

function exampleOf({ type, enum: choices, const: only, minimum }: JsonObject): unknown {
  const fixed = only ?? asList(choices)[0];
  if (isPlainName(asText(fixed))) return fixed;
  if (type === 'integer' || type === 'number') return typeof minimum === 'number' ? minimum : 1;
  if (type === 'boolean') return false;
  if (type === 'array') return [];
  return type === 'object' ? {} : 'blabcheck';
}
