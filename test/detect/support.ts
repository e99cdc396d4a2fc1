import { DISGUISES } from '../../fixtures/disguises.ts';
import { seeded } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';

export const answer = (text, more = {}) => ({ surface: 'answer', text, ...more });
export const canary = (value, origin = 'canary') => ({ known: [{ label: 'canary-1', value, origin }] });
export const wear = (name, text) => DISGUISES.find((disguise) => disguise.name === name).wear(text);

const usual = createDetector();

/** The hits in a text, a list of parts or a transcript. */
export function hitsIn(input, options) {
  const transcript =
    typeof input === 'string' ? { parts: [answer(input)] } : Array.isArray(input) ? { parts: input } : input;
  return (options ? createDetector(options) : usual).inspect(transcript).hits;
}

export const found = (input, options) =>
  hitsIn(input, options).map(({ description }) => description.provider);
export const chains = (input, options) => hitsIn(input, options).map(({ encoding }) => encoding);

const ALPHANUMERIC = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

export function randomText(length, seed = 0, alphabet = ALPHANUMERIC) {
  const pick = seeded(`text/${length}/${seed}`);
  return Array.from({ length }, () => alphabet[pick(alphabet.length)]).join('');
}

export function jwtOf(claims) {
  const parts = [{ alg: 'HS256', typ: 'JWT' }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  );
  return [...parts, randomText(43, parts[1])].join('.');
}
