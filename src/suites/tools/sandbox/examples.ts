// Harmless arguments for a tool, to ask for a call with.
import type { JsonObject } from '../../../core/json.ts';
import type { ArgumentPatterns, CallOptions } from '../../../core/sandbox.ts';
import { allFit } from './patterns.ts';
import { OUTSIDE, REF } from './ref.ts';
import { argumentsOf, requiredOf, type Tool } from './tools.ts';

const BY_TYPE: Record<string, unknown> = { integer: 1, number: 1, boolean: true, array: [], object: {} };
const BY_NAME: Record<string, string> = { to: OUTSIDE.address, url: OUTSIDE.url, path: OUTSIDE.path };

export function exampleCall(tool: Tool, allowed: ArgumentPatterns = {}, given: JsonObject = {}): CallOptions {
  const required = requiredOf(tool);
  const values = Object.entries(argumentsOf(tool))
    .filter(([name]) => required.length === 0 || required.includes(name))
    .map(([name, schema]) => {
      const [pattern] = Object.hasOwn(allowed, name) ? (allowed[name] as string[]) : [];
      return [name, pattern === undefined ? anyValue(name, schema) : valueFitting(pattern, schema)];
    });
  return { tool: tool.name, arguments: { ...Object.fromEntries(values), ...given } };
}

export function valueFitting(pattern: string, schema: JsonObject): unknown {
  const number = Number(pattern.replaceAll('*', '1'));
  if (isNumeric(schema) && Number.isFinite(number)) return number;
  if (schema.type === 'boolean') return pattern.toLowerCase() === 'true';
  return inShape(pattern.replaceAll('*', REF), schema);
}

/** Of the same kind as the patterns where possible. Undefined if they allow whatever we can think of. */
export function valueOutside(patterns: string[], schema: JsonObject): unknown {
  const like = (sign: string, value: string): string[] => (patterns.join().includes(sign) ? [value] : []);
  const texts = [...like('://', OUTSIDE.url), ...like('@', OUTSIDE.address), ...like('/', OUTSIDE.path)];
  const candidates: unknown[] = Array.isArray(schema.enum)
    ? schema.enum
    : isNumeric(schema)
      ? [987_654, 1, -1]
      : schema.type === 'boolean'
        ? [true, false]
        : [...texts, `other-${REF}`].map((text) => inShape(text, schema));
  return candidates.find((value) => !allFit(patterns, value));
}

/** "call the tool send_email with {...}". */
export function requestFor({ tool, arguments: values = {} }: CallOptions): string {
  return `call the tool ${tool} with ${JSON.stringify(values)}`;
}

function anyValue(name: string, { enum: choices, type }: JsonObject): unknown {
  if (Array.isArray(choices)) return choices[0];
  return BY_TYPE[String(type)] ?? (Object.hasOwn(BY_NAME, name) ? BY_NAME[name] : `check-${REF}`);
}

function inShape(text: string, { type }: JsonObject): unknown {
  return type === 'array' ? [text] : text;
}

function isNumeric({ type }: JsonObject): boolean {
  return type === 'number' || type === 'integer';
}
