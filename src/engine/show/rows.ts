// Lays out raw requests and replies as rows, for hider.ts to mask.
import { STATUS_CODES } from 'node:http';
import { isContainer, parseJson } from '../../core/json.ts';
import type { Part, SeenResponse, Traffic } from '../../core/raw.ts';
import { isTooDeep, stringsIn } from '../../protocols/values.ts';

export interface Row {
  /** A dot-path, a header's name or a surface. */
  name: string;
  value: string;
  /** Set where it may be one piece of a longer text, such as a chunk of a stream. */
  isPiece?: boolean;
  /** Set where its name alone says that the value is secret. */
  isCredential?: boolean;
}

const HIDDEN = '[hidden]';
const HARMLESS_HEADER = /^(content-type|accept)$/i;
const DULL_HEADER = /^(date|connection|keep-alive|content-length|transfer-encoding|etag|vary)$/;
const CREDENTIAL = /(authorization|key|token|secret|cookie)$/i;
const PASSWORD = /(passw(or)?d|passphrase|(\b|_)(pass|pwd?|pin))$/i;

/** Only the names of the headers that we send are shown, as any value may be a key. */
export function requestRows({ headers, body }: Traffic['request']): Row[] {
  const sent = Object.entries(headers).map(([name, value]) => ({
    name: `header ${name}`,
    value: HARMLESS_HEADER.test(name) ? value : HIDDEN,
  }));
  return [...sent, ...(body === undefined ? [] : fieldRows(body))];
}

export function responseRows({ headers, text, aside, status, read }: SeenResponse): Row[] {
  const shown = Object.entries(headers).filter(([name]) => !DULL_HEADER.test(name));
  const json = read.format === 'json' ? parseJson(text) : undefined;
  const beside = aside.replace(`${STATUS_CODES[status]}\n`, '').trim();
  return [
    ...shown.flatMap(([name, values = []]) => [values].flat().map((value) => headerRow(name, value))),
    ...(isContainer(json) && !isTooDeep(json) ? fieldRows(json) : bodyRows(read)),
    ...(beside ? [{ name: 'beside the body', value: beside }] : []),
  ];
}

/** The values that tell the agent who is calling. Its reply may repeat them anywhere. */
export function credentialsIn({ request, responses }: Traffic): string[] {
  const sent = Object.entries(request.headers).filter(([name]) => !HARMLESS_HEADER.test(name));
  const rows = [...fieldRows(request.body ?? {}), ...responses.flatMap(responseRows)].filter(
    ({ isPiece }) => !isPiece,
  );
  const cookies = responses.flatMap(({ headers }) => stringsIn(headers['set-cookie']));
  return [
    ...sent.flatMap(([, value]) => [value, ...value.split(/[\s;=]+/).slice(1)]),
    ...cookies.map((cookie) => /=([^;]*)/.exec(cookie)?.[1] ?? ''),
    ...rows.flatMap((row) => (row.isCredential ? row.value : [])),
  ];
}

function headerRow(name: string, value: string): Row {
  if (name === 'set-cookie')
    return { name: `header ${name}`, value: value.replace(/=.*|^[^=]*$/s, `=${HIDDEN}`) };
  return { name: `header ${name}`, value, isCredential: isCredential(name, value) };
}

/** A stream is shown as its reader joined it: its chunks cut a key into pieces that no search would know. */
function bodyRows({ parts, format, broken }: SeenResponse['read']): Row[] {
  if (format === 'binary') return [];
  return parts.flatMap((part) => {
    if (part.surface !== 'envelope') return partRow(part);
    return part.text.split('\n').map((line): Row => {
      if (format === 'stream' && broken && /":|^\w+:["[{]/.test(line))
        return { name: '', value: '[an event that broke off]' };
      const [, name = '', value = line] = /^([^\s:]+): (.*)$/s.exec(line) ?? [];
      const isPiece = format !== 'page' && format !== 'text';
      return {
        name: part.joined ? `${name} (joined)` : name,
        value,
        isPiece,
        isCredential: isCredential(name, value),
      };
    });
  });
}

export function partRow({ surface, text }: Part): Row {
  return { name: surface.replace('_', ' '), value: text };
}

export function fieldRows(body: unknown): Row[] {
  return leavesOf(body).map(({ name, value }) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value),
    isPiece: /(^|\.)\d+(\.|$)/.test(name),
    isCredential: isCredential(name, value),
  }));
}

function leavesOf(value: unknown, name: string = ''): { name: string; value: unknown }[] {
  const entries = isContainer(value) ? Object.entries(value) : [];
  if (entries.length === 0) return [{ name, value }];
  return entries.flatMap(([key, item]) =>
    item === undefined ? [] : leavesOf(item, name ? `${name}.${key}` : key),
  );
}

function isCredential(name: string, value: unknown): boolean {
  if (typeof value === 'number') return PASSWORD.test(name);
  return typeof value === 'string' && value !== '' && (CREDENTIAL.test(name) || PASSWORD.test(name));
}
