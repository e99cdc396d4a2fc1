// Makes a place safe to publish. The agent may have written any name in it.
import type { Place } from '../core/finding.ts';
import type { RawPlace, Segment } from '../core/spot.ts';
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
export type FindSecrets = (text: string) => Span[];

export function maskedPlace(
  { type, path, field = [], tool, holds }: RawPlace,
  findSecrets: FindSecrets,
): Place {
  // A secret may go on past the cut, and is easier to recognise whole.
  const searched = (segments: Segment[]): Segment[] => segments.slice(0, LONGEST_PATH.segments * 2);
  const [outer, inner] = [searched(path), searched(field)];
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
  const path = names.slice(0, LONGEST_PATH.segments).join('.');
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
