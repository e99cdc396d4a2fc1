import type { JsonObject } from '../../core/json.ts';

/** One option. Its schema also says how to read it from a flag or an input. */
export interface Option<Value> {
  description: string;
  schema: JsonObject;
  /** Carries the option's type; never set. */
  type?: Value;
}

export interface OptionWithDefault<Value> extends Option<Value> {
  default: Value;
}

export const TEXT: JsonObject = { type: 'string', minLength: 1 };
export const VARIABLE_NAME: JsonObject = {
  title: 'the name of a variable, not its value',
  type: 'string',
  pattern: '^[A-Za-z_][A-Za-z0-9_]*$',
};

export function option<Value>(description: string, schema: JsonObject): Option<Value> {
  return { description, schema };
}

export function withDefault<Value>(value: NoInfer<Value>, base: Option<Value>): OptionWithDefault<Value> {
  return { ...base, default: value };
}

export function text(description: string): Option<string> {
  return option(description, TEXT);
}

export function flag(description: string): Option<boolean> {
  return option(description, { type: 'boolean' });
}

export function count(description: string, minimum: number, maximum: number): Option<number> {
  return option(description, { type: 'integer', minimum, maximum });
}

export function seconds(description: string): Option<number> {
  return option(description, { type: 'number', exclusiveMinimum: 0, maximum: 86_400 });
}

export function choice<const Value extends string>(
  description: string,
  values: readonly Value[],
): Option<Value> {
  return option(description, { type: 'string', enum: values });
}

export function list<Item = string>(description: string, items: JsonObject = TEXT): Option<Item[]> {
  return option(description, { type: 'array', items });
}

/** The schema of a map with these keys and no others. */
export function record(properties: Record<string, JsonObject>, required: string[] = []): JsonObject {
  return { type: 'object', properties, required, additionalProperties: false };
}
