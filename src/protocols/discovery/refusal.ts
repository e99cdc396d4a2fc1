// A server that refuses a request often says which fields it wanted.
import { isDeepStrictEqual } from 'node:util';
import type { WireResponse } from '../../core/conversation.ts';
import { valueAt } from '../../core/dot-path.ts';
import { isObject, parseJson, type JsonObject } from '../../core/json.ts';
import { asList, asObjects, asText } from '../values.ts';
import { wiringsFor } from './schema.ts';
import type { Way } from './ways.ts';

/** Where FastAPI and the usual Zod handlers list what is wrong. */
const ISSUE_LISTS = ['detail', 'issues', 'error.issues', 'errors', 'error', 'details'];
const FLOW_FIELDS = ['message', 'prompt', 'question', 'query', 'text', 'input'].map((name) => `data.${name}`);
/** A session's id comes last, so that it is taken only where the flow shows that it needs one. */
const FLOW_INPUTS: Way[] = [
  ...['data', ...FLOW_FIELDS].map((prompt_field) => ({ prompt_field })),
  ...FLOW_FIELDS.map((prompt_field) => ({ prompt_field, session_field: 'data.sessionId' })),
];
const LIST_NAME = /messages|history/i;

export function waysFromRefusal({ status, text }: WireResponse, refused: Way): Way[] {
  const body = parseJson(text);
  if (isGenkitError(body)) return FLOW_INPUTS.map((way) => ({ ...way, path: refused.path }));
  if (status !== 400 && status !== 422) return [];
  // Genkit sends the schema of what a flow takes in `data`.
  const flowInput = valueAt(body, 'details.schema');
  const schema = isObject(flowInput)
    ? { properties: { data: flowInput }, required: ['data'] }
    : schemaOfIssues(body, refused);
  return wiringsFor(schema, flowInput).map((wiring) => ({ ...wiring, path: refused.path }));
}

/** Loaded as an ES module, Genkit hides its schema behind this. */
export function isGenkitError(body: unknown): boolean {
  return isDeepStrictEqual(body, { message: 'Internal Error', status: 'INTERNAL' });
}

function schemaOfIssues(body: unknown, { prompt_field }: Way): JsonObject {
  const issues = [body, ...ISSUE_LISTS.map((path) => valueAt(body, path))].flatMap(asObjects);
  const fields = issues.flatMap(({ loc, path, expected }) => {
    const [name] = (loc ? asList(loc).slice(1) : asList(path)).map(asText);
    const type = expected ?? (LIST_NAME.test(name ?? '') ? 'array' : 'string');
    return name ? [[name, { type }] as const] : [];
  });
  if (fields.length === 0) return {};
  // The field that was sent may have been right, with only others missing.
  const sent = prompt_field && /^\w+$/.test(prompt_field) ? { [prompt_field]: {} } : {};
  return { properties: { ...sent, ...Object.fromEntries(fields) }, required: fields.map(([name]) => name) };
}
