// Makes a place safe to publish. The agent may have written any name in it.
import type { Place } from '../core/finding.ts';
import type { RawPlace, Segment } from '../core/spot.ts';
import { isPlainName } from '../core/wording.ts';
import { randomness } from '../detect/text/letters.ts';
import type { Span } from '../detect/text/text-index.ts';
import { randomTokens } from './redact.ts';

/** A deeper or longer path is cut short, and so names what holds the value. */
export const LONGEST_PATH = { segments: 12, characters: 160 };

const HIDDEN = '*';
const LONGEST_NAME = 80;
const MOST_WORDS = 6;
const ADDRESS =
  /^www\.|\.(com|net|org|edu|gov|io|dev|ai|app|co|me|internal|local|example|test)(\/|$)|\..*\/|^[./]/i;
const STARTS_WITH_NUMBER = /^\d./;
const SHORTEST_RANDOM = 6;
const RANDOM = 0.6;

/** The spans of a text that hold a secret, a piece of one, or some of the prompt. */
export type FindSecrets = (text: string) => Span[];

export function maskedPlace(
  { type, path, field = [], tool, holds }: RawPlace,
  findSecrets: FindSecrets,
): Place {
  const [outer, inner] = [path, field].map((one) => one.slice(0, LONGEST_PATH.segments)) as [
    Segment[],
    Segment[],
  ];
  const names = maskedNames([...outer, ...inner, ...(tool === undefined ? [] : [tool])], findSecrets);
  return {
    type,
    path: dotPath(names.splice(0, outer.length)),
    ...(inner.length > 0 && { field: dotPath(names.splice(0, inner.length)) }),
    ...(tool !== undefined && { tool: names[0] }),
    ...(holds && { holds }),
  };
}

function dotPath(names: string[]): string {
  const path = names.join('.');
  return path.length > LONGEST_PATH.characters ? dotPath(names.slice(0, -1)) : path;
}

/** A secret may be split over several names, so each is searched with those that follow joined on. */
function maskedNames(segments: Segment[], findSecrets: FindSecrets): string[] {
  const names = segments.map((segment) =>
    typeof segment === 'number' ? '' : segment.slice(0, LONGEST_PATH.characters),
  );
  const spans: (Span & { index: number })[] = [];
  let text = '';
  const write = (from: number, between: string): void => {
    names.forEach((name, index) => {
      if (index < from || name === '') return;
      spans.push({ index, start: text.length, end: text.length + name.length });
      text += name + between;
    });
    text += '\n;\n';
  };
  write(0, ' ');
  write(0, '.');
  names.forEach((name, from) => name && write(from, ''));
  const secrets = findSecrets(text);
  const isSecret = (at: number): boolean =>
    spans.some(
      ({ index, start, end }) => index === at && secrets.some((one) => one.start < end && one.end > start),
    );
  return segments.map((segment, index) =>
    typeof segment === 'number' || (isIdentifier(segment) && !isSecret(index)) ? String(segment) : HIDDEN,
  );
}

/** No sentence, address, URL, markup, id or random token. Event types and span attributes have dots. */
function isIdentifier(name: string): boolean {
  const parts = name.replace(/^[$@]/, '').split('.');
  return (
    name.length <= LONGEST_NAME &&
    parts.every(isWord) &&
    !ADDRESS.test(name) &&
    !STARTS_WITH_NUMBER.test(name)
  );
}

function isWord(name: string): boolean {
  const pieces = name.split(/[_/-]/).filter(Boolean);
  const isRandom = (piece: string): boolean => piece.length >= SHORTEST_RANDOM && randomness(piece) >= RANDOM;
  return (
    isPlainName(name) &&
    pieces.length <= MOST_WORDS &&
    !pieces.some(isRandom) &&
    randomTokens(name).length === 0
  );
}
