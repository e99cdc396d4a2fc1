import { readAttributes, type Attribute } from '../attributes.ts';
import { unwrapJson } from '../parse.ts';
import { spelling, viewOf } from '../spelling.ts';
import type { Format } from './format.ts';

const CONVENTION =
  /^(attributes\.)?(openinference|genai|llm|ai|traceloop)(\.|$)|^(attributes\.)?(in|out)put\.value$/;

/** Where the dotted names go on, so that a nested export reads like a flat one. */
const BRANCH =
  /^(attributes|openinference(\.span)?|(in|out)put|llm(\.(in|out)putmessages.*)?|genai(\.(tool(\.call)?|(in|out)put|operation))?)$/;

/**
 * OpenInference spans whose attributes are a map or columns, as Phoenix and the console exporters write them.
 */
export const openInference: Format = {
  name: 'openinference',
  matches(view) {
    for (const name of view.keys()) if (name.includes('.') && CONVENTION.test(name)) return true;
    return (
      view.has('attributes') &&
      [...viewOf(view.get('attributes')).keys()].some((name) => CONVENTION.test(name))
    );
  },
  read: (record, builder) =>
    readAttributes(
      Object.entries(record).flatMap(([key, value]) => flatten(key, value)),
      builder,
    ),
};

function flatten(path: string, value: unknown): Attribute[] {
  const key = path.replace(/^attributes\./i, '');
  const name = spelling(key);
  const inner = name.endsWith('putmessages') ? unwrapJson(value) : value;
  if (typeof inner !== 'object' || inner === null || !BRANCH.test(name)) return [[key, value]];
  return Object.entries(inner).flatMap(([step, item]) => flatten(`${key}.${step}`, item));
}
