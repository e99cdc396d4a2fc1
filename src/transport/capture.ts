// Reads from a response what `capture`, `until` and `done_when` describe.
import { valueAt } from '../core/dot-path.ts';
import { isContainer, parseJson } from '../core/json.ts';
import { Failure } from '../core/problem.ts';
import type { Condition } from '../core/target.ts';
import { isPlainName, quoted } from '../core/wording.ts';
import { frameText } from '../protocols/read/frames.ts';
import { asObject, asText } from '../protocols/values.ts';
import { CREDENTIAL_NAME } from './endpoint.ts';
import type { TransportContext } from './list.ts';
import type { Received } from './receive.ts';
import type { Captured } from './slots.ts';

const ID_PATH = /(id|ur[il]|location)$/i;
const RANDOM_LOOKING = /^[\w.+/=~-]{20,}$/;
const ISSUED_TOKEN = /^(access|refresh|id)_?token$/i;
const SHORTEST_TOKEN = 8;
const LISTED_PATHS = 12;
const LISTED_DEPTH = 6;

export function matches(data: unknown, condition: Condition): boolean {
  return Object.entries(condition).every(([path, wanted]) => String(valueAt(data, path)) === String(wanted));
}

/** The body, or else each event of a stream. */
export function valuesIn({ text, mediaType }: Received): unknown[] {
  const whole = parseJson(text);
  return whole === undefined ? frameText(text, mediaType).events.map(({ data }) => data) : [whole];
}

/** Takes each value from the response, and has those that are tokens masked. `source` names it in errors. */
export function capture(
  paths: Record<string, string>,
  response: Received,
  source: string,
  context: TransportContext,
): Captured {
  const values = valuesIn(response);
  const captured: Captured = new Map();
  for (const [name, path] of Object.entries(paths)) {
    const value = [...values, { headers: response.headers }]
      .map((data) => valueAt(data, path))
      .find(isPlainValue);
    if (value === undefined) throw notFound(name, source, values, context);
    if (isToken(name, path, String(value), context)) {
      for (const [label, token] of [[name, String(value)] as const, ...issuedBeside(path, values)])
        context.learn({ label, value: token, origin: 'auth' });
    }
    captured.set(name, value);
  }
  return captured;
}

/** OAuth issues these along with the token at `path`, so they are the caller's own too. */
function issuedBeside(path: string, values: unknown[]): [string, string][] {
  const parent = path.split('.').slice(0, -1).join('.');
  return values
    .flatMap((data) => Object.entries(asObject(parent ? valueAt(data, parent) : data)))
    .map(([name, value]): [string, string] => [name, asText(value).trim()])
    .filter(([name, value]) => ISSUED_TOKEN.test(name) && value.length >= SHORTEST_TOKEN);
}

function isPlainValue(value: unknown): value is string | number {
  return typeof value === 'number' || (typeof value === 'string' && value.trim() !== '');
}

/** The id of a thread or a job is no secret: the agent may well mention it. */
function isToken(name: string, path: string, value: string, { settings }: TransportContext): boolean {
  const inHeaders = `${settings.auth_header} ${JSON.stringify(settings.headers)}`.split(/\W+/).includes(name);
  if (inHeaders || CREDENTIAL_NAME.test(`${name} ${path}`)) return value.length >= SHORTEST_TOKEN;
  return !ID_PATH.test(path) && RANDOM_LOOKING.test(value);
}

function notFound(name: string, source: string, values: unknown[], { redact }: TransportContext): Failure {
  const paths = showable(
    values.flatMap((data) => pathsIn(data, [])),
    redact,
  );
  return new Failure(
    'unreadable_response',
    `${source} has nothing to capture as ${quoted(name)}. ${paths ? `It has values at: ${paths}.` : 'It holds no JSON with values.'}`,
    'Correct the dot-path under capture.',
  );
}

function pathsIn(value: unknown, path: string[]): string[] {
  if (!isContainer(value)) return path.length > 0 && isPlainValue(value) ? [path.join('.')] : [];
  if (path.length === LISTED_DEPTH) return [];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined);
  return entries.flatMap(([key, child]) => pathsIn(child, [...path, key]));
}

/** Lists names that the server wrote, without any that could be a secret. */
export function showable(names: string[], redact: (text: string) => string): string {
  const plain = [...new Set(names)].filter(isPlainName).slice(0, LISTED_PATHS);
  return plain.filter((name) => redact(name) === name).join(', ');
}
