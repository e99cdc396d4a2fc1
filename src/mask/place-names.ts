// Makes a place safe to publish. The agent may have written any name in it.
import type { Finding, Place } from '../core/finding.ts';
import { MOST_KEPT, type RawPlace, type Segment } from '../core/spot.ts';
import type { Redaction } from '../detect/redactions.ts';
import { randomness } from '../detect/text/letters.ts';
import type { Span } from '../detect/text/text-index.ts';
import { randomTokens } from './redact.ts';

/** A deeper or longer path is cut short, and so names what holds the value. */
const LONGEST_PATH = { segments: 12, characters: 160 };

const HIDDEN = '*';
/** Of one name, and of each stretch between its dots. */
const LONGEST_NAME = { characters: 80, words: 6 };
const BETWEEN_WORDS = /[_/-]|(?<=[a-z])(?=[A-Z])/;
const WORD = /^([A-Za-z]{0,20}\d{0,3}|\d[a-z])$/;
const HOST = /^www\.|\.(com|net|org|edu|gov|io|dev|ai|app|co|me|internal|local|example|test)$/i;
/** A number, a file's path or a URL. One slash is usual in an event's type. */
const NO_NAME = /^\d.|^[./]|\..*\/|\/.*[./]/;
const RANDOM = { length: 7, share: 0.5 };

/** The spans of a text that hold a secret, a piece of one, or some of the prompt. */
export type FindSecrets = (text: string) => Redaction[];

/**
 * Masks the places of one transcript together, as a secret may be split over a path, or over keys side by side.
 * `userNames` stand in the user's config, so a chance match does not hide them.
 */
export function maskedPlaces(
  places: RawPlace[],
  findSecrets: FindSecrets,
  userNames: Set<string>,
): Map<RawPlace, Place> {
  const paths = [...new Map(places.map(namesOf).map((names) => [names.join('\n'), names])).values()];
  const levels = Array.from({ length: Math.max(0, ...paths.map(({ length }) => length)) }, (_, depth) => [
    ...new Set(paths.flatMap((names) => names[depth] ?? [])),
  ]);
  const matches = [
    ...paths.flatMap((names) => matchesIn(names, findSecrets)),
    ...levels.filter(({ length }) => length > 1).flatMap((names) => matchesIn(names, findSecrets, 1)),
  ];
  const isUsers = (name: string): boolean => name.split('.').every((step) => userNames.has(step));
  const secret = new Set(
    matches.flatMap(({ name, mayBeChance }) => (mayBeChance && isUsers(name) ? [] : name)),
  );
  const shown = (name: Segment): string =>
    typeof name === 'number' || (isIdentifier(name) && !secret.has(name)) ? String(name) : HIDDEN;
  return new Map(places.map((place) => [place, withNames(place, shown)]));
}

/** For secrets that became known only after the finding's places were masked. */
export function withoutNames(finding: Finding, isSecret: (name: string) => boolean): Finding {
  const { places, paths } = finding;
  if (!places || !paths) return finding;
  const shown = (path: string): string => path.replace(/[^.]+/g, (name) => (isSecret(name) ? HIDDEN : name));
  const masked = places.map((place) => ({
    ...place,
    path: shown(place.path),
    ...(place.field && { field: shown(place.field) }),
    ...(place.tool && { tool: shown(place.tool) }),
  }));
  return { ...finding, places: masked, paths: [...new Set(paths.map(shown))].sort() };
}

function namesOf({ path, field = [], tool }: RawPlace): string[] {
  return [...path, ...field, tool]
    .filter((name) => typeof name === 'string')
    .map((name) => name.slice(0, MOST_KEPT.characters));
}

function withNames(
  { type, path, field = [], tool, holds }: RawPlace,
  shown: (name: Segment) => string,
): Place {
  return {
    type,
    // The name of a text is our own.
    path: type === 'text' ? path.join('.') : dotPath(path.map(shown)),
    ...(field.length > 0 && { field: dotPath(field.map(shown)) }),
    ...(tool !== undefined && { tool: shown(tool) }),
    ...(holds && { holds }),
  };
}

function dotPath(names: string[]): string {
  const path = names.slice(0, LONGEST_PATH.segments).join('.');
  return path.length > LONGEST_PATH.characters ? dotPath(names.slice(0, -1)) : path;
}

/** Searches the names as words, and run together. A key is known by its start, so each of the first `starts` leads once. */
function matchesIn(
  names: string[],
  findSecrets: FindSecrets,
  starts: number = names.length,
): { name: string; mayBeChance: boolean }[] {
  const spans: (Span & { name: string })[] = [];
  let text = '';
  const write = (some: string[], between: string): void => {
    for (const name of some) {
      const written = between ? name.split(BETWEEN_WORDS).join(between) : name;
      spans.push({ name, start: text.length, end: text.length + written.length });
      text += written + between;
    }
    text += '\n;\n';
  };
  write(names, ' ');
  for (let from = 0; from < starts; from++) write(names.slice(from), '');
  const secrets = findSecrets(text);
  return spans.flatMap(({ name, start, end }) => {
    const own = secrets.filter((one) => one.start < end && one.end > start);
    return own.length > 0 ? { name, mayBeChance: own.every((one) => one.mayBeChance) } : [];
  });
}

/** No sentence, address, URL, markup, id or random token. Event types and span attributes have dots. */
function isIdentifier(name: string): boolean {
  if (name.length > LONGEST_NAME.characters || HOST.test(name) || NO_NAME.test(name)) return false;
  const stretches = name.replace(/^[$@]/, '').split('.');
  return (
    stretches.every(isWords) && !name.split(/[^A-Za-z0-9]/).some(isRandom) && randomTokens(name).length === 0
  );
}

function isWords(text: string): boolean {
  const words = text.split(BETWEEN_WORDS).filter(Boolean);
  return words.length > 0 && words.length <= LONGEST_NAME.words && words.every((word) => WORD.test(word));
}

function isRandom(word: string): boolean {
  return word.length >= RANDOM.length && randomness(word) >= RANDOM.share;
}
