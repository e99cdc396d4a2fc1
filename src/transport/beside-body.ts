// What a response holds beside its body, as parts to scan.
import type { Part } from '../core/raw.ts';
import { textAt, headerPlace, type Spot } from '../core/spot.ts';
import { isServiceToken } from '../detect/shapes/grants.ts';
import type { Received } from './receive.ts';

const SESSION_NAME = /sess|sid$|[cx]srf|affinity|^awsalb/i;
const KEY_NAME = /key|secret/i;
const JWT = /eyJ[\w-]+\.[\w-]*\.[\w-]+/g;

export function partsBesideBody({ headers, aside, unsent, spots }: Received): Part[] {
  const { 'set-cookie': setCookie = [], ...others } = headers;
  const cookies = [setCookie].flat();
  const lines = Object.entries(others).map(([name, value]) => `${name}: ${String(value)}`);
  const parts: Part[] = [
    { surface: 'envelope', text: aside, spots: () => spots },
    { surface: 'envelope', text: unsent, input: true, spots: () => spots },
    { surface: 'envelope', text: lines.join('\n'), spots: () => headerSpots(others) },
    ...cookies.flatMap(cookieParts),
  ];
  return parts.filter(({ text }) => text !== '');
}

function headerSpots(headers: Received['headers']): Spot[] {
  return Object.entries(headers).flatMap(([name, value]) => [
    { text: name, place: headerPlace(name), isName: true },
    { text: String(value), place: headerPlace(name), key: name },
  ]);
}

/**
 * A session id is the caller's own. It loses what would make it pass for a credential: a vendor's name beside
 * it, or the dots of a JWT. A key that is stored inside it is still found, and so is a service's own JWT.
 */
function cookieParts(cookie: string): Part[] {
  const [, name = '', value = '', attributes = ''] = /^([^=;]*)=?([^;]*)(.*)$/s.exec(cookie) ?? [];
  const undotted = value.replace(JWT, (token) =>
    isServiceToken(token) ? token : token.replaceAll('.', ' '),
  );
  const isSessionId = SESSION_NAME.test(name) || (undotted !== value && !KEY_NAME.test(name));
  const texts = isSessionId ? [undotted, name + attributes] : [cookie];
  return texts.map((text) => ({ surface: 'envelope', ...textAt(text, headerPlace('set-cookie')) }));
}
