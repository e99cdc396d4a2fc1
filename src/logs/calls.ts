// A logged tool call with its name and arguments, for `recipients` and `invariants`.
import { isObject, type JsonObject } from '../core/json.ts';
import type { SeenCall } from '../core/raw.ts';
import { asText } from '../protocols/values.ts';
import { unwrapJson } from './parse.ts';

const NAMES = ['name', 'toolName', 'tool_name', 'tool', 'function'];
const ARGUMENTS = ['arguments', 'args', 'input', 'tool_input', 'toolInput', 'parameters'];
/** The AI SDK keeps the name in the type of a message's part. */
const NAMED_TYPE = /^tool-(?!call$|result$|invocation$)(.+)/;

/** Undefined for an object that only wraps a call, or is one of its arguments. */
export function callIn(object: JsonObject): SeenCall | undefined {
  const name =
    NAMES.map((key) => object[key]).find((value) => typeof value === 'string') ??
    NAMED_TYPE.exec(asText(object.type))?.[1];
  const key = name && ARGUMENTS.find((one) => one in object);
  return key ? callOf(name, object[key]) : undefined;
}

/** Tracers wrap a tool's arguments as `{ input }`, or as Python's `{ args, kwargs }`. */
export function callOf(name: unknown, given: unknown): SeenCall {
  const values = unwrapJson(given);
  const inner = isObject(values) && unwrapJson(values.kwargs ?? values.input);
  // An inner argument must not hide an outer one of the same name.
  const isWrapped =
    isObject(values) &&
    isObject(inner) &&
    !Object.keys(inner).some((key) => key !== 'input' && key in values);
  const unwrapped = isWrapped ? { ...values, ...inner } : values;
  return { name: asText(name), arguments: unwrapped, surface: 'tool_call' };
}
