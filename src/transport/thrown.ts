import { inspect } from 'node:util';
import { isObject } from '../core/json.ts';
import type { Frame } from './transport.ts';

const IN_FULL = { depth: 8, maxStringLength: null, maxArrayLength: null };

/** What an app would pass on to its user, of an error. */
export function messageOf(error: unknown): string {
  if (typeof error === 'string') return error;
  return isObject(error) && typeof error.message === 'string' ? error.message : '';
}

/** For a value that stays in the app, such as the copy of the request that an SDK keeps in its error. */
export function unsentFrame(value: unknown): Frame {
  return { data: '', unsent: `${inspect(value, IN_FULL)}\n` };
}
