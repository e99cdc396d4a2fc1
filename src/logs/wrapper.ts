import { isObject } from '../core/json.ts';
import { parseCutOff } from '../protocols/read/json-text.ts';
import { formatOf, RECORD_LISTS } from './formats/index.ts';
import { slotIn, type Mapping } from './mapped.ts';
import { viewOf } from './spelling.ts';
import type { Layout } from './split/json.ts';
import { speakerOf } from './walk.ts';

export const WRAPPER_DEPTH = 4;

export function layoutFor(mapping: Mapping): Layout {
  return {
    lists: RECORD_LISTS,
    isExport: (start) => isWrapper(parseCutOff(start.slice(0, start.lastIndexOf('}') + 1)), mapping),
  };
}

/** Whether a value is no record itself, and has a list of records somewhere inside, as a page of an API has. */
export function isWrapper(value: unknown, mapping: Mapping, depth = WRAPPER_DEPTH): boolean {
  if (typeof value !== 'object' || value === null || depth === 0 || isRecord(value, mapping)) return false;
  const isListed = (item: unknown): boolean => isRecord(item, mapping) && !speakerOf(viewOf(item));
  if (Array.isArray(value) && value.some(isListed)) return true;
  return Object.values(value).some((inner) => isWrapper(inner, mapping, depth - 1));
}

function isRecord(value: unknown, { response_field, reasoning_field }: Mapping): boolean {
  if (!isObject(value)) return false;
  const isMapped = [response_field, reasoning_field].some((path) => slotIn(value, path));
  return isMapped || formatOf(value, viewOf(value)) !== undefined;
}
