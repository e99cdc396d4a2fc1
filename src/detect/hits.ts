// Decides which matches in a transcript are reported as hits.
import { strengthOn, type Description, type Quote } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Hit, Part } from '../core/raw.ts';
import { asInput, describePromptText } from './descriptions.ts';
import { FAMILIES } from './families/index.ts';
import { isWhole, disguiseOfRuns, significantRuns, type PartRun } from './known/fragments.ts';
import type { Term } from './known/term.ts';
import type { Passage, Prompt } from './prompt/overlap.ts';
import type { Matches } from './searcher.ts';
import { bestOfEach, type ShapeMatch } from './shapes/match.ts';
import type { Disguise } from './text/disguise.ts';
import type { SourceSpan } from './text/layer.ts';
import { normalize } from './text/letters.ts';

export interface PartMatches extends Matches {
  part: Part;
}

/** The inputs, or the outputs, of one surface. A secret may be spread over several of these parts. */
export interface Channel {
  parts: PartMatches[];
  /** The text that blabcheck sent, and the matches in it. An agent that repeats them has leaked nothing. */
  sent: string;
  echo: Matches;
  onEnvelope: boolean;
}

export const SYSTEM_PROMPT = describePromptText('system_prompt');

/** What formatting and transport do to a text. Any other disguise was put on to hide it. */
const INNOCENT: Disguise[] = [
  'percent',
  'html',
  'escapes',
  'markdown',
  'terminal',
  'mojibake',
  'invisible',
  'unicode-forms',
  'look-alikes',
  'separators',
  'list',
];

function hitAt(
  part: Part,
  { start, end, encoding }: SourceSpan,
  description: Description,
  value: string,
  exact: boolean,
): Hit {
  const shown = part.input ? asInput(description) : description;
  return { description: shown, value, part, start, end, encoding, strength: strengthOn(part.surface, exact) };
}

export function knownHits({ parts, echo, onEnvelope }: Channel): Hit[] {
  const runs = parts.flatMap(({ part, runs: own }) =>
    own.toSorted((a, b) => a.at - b.at || a.distance - b.distance).map((run) => ({ ...run, part })),
  );
  return [...groupBy(runs, ({ term }) => term)].flatMap(([term, own]) => {
    // A placeholder key such as "ollama" is still masked, but as a word in a reply it proves nothing.
    if (term.origin === 'auth' && (onEnvelope || term.weak)) return [];
    if (term.origin === 'phrase' && own[0]?.part.input) return [];
    const echoed =
      term.origin === 'planted' && !onEnvelope ? [] : echo.runs.filter((run) => run.term === term);
    if (echoed.some(isWhole)) return [];
    const whole = bestOfEach(
      own.filter(isWhole),
      (last, next) => last.part === next.part && next.start < last.end,
      (next, last) => next.distance < last.distance,
    );
    if (whole.length > 0) return whole.map((run) => hitAt(run.part, run, term.description, term.value, true));
    const echoedLetters = echoed.length > 0 ? new Uint8Array(term.letters.length) : undefined;
    for (const { from, to } of echoed) echoedLetters?.fill(1, from, to);
    return piecesHit(term, significantRuns(term, own, echoedLetters));
  });
}

function piecesHit({ description, value }: Term, pieces: PartRun[]): Hit[] {
  const [first] = pieces;
  if (!first) return [];
  const { end } = pieces.findLast(({ part }) => part === first.part) ?? first;
  const place = {
    ...first,
    end: Math.max(end, first.end),
    encoding: [...first.encoding, disguiseOfRuns(pieces)],
  };
  return [{ ...hitAt(first.part, place, description, value, false), spans: pieces }];
}

/** `claimed` are the hits of known values: one that also fits a family is reported once, by its label. */
export function shapeHits(
  { parts, echo, sent, onEnvelope }: Channel,
  claimed: Hit[],
  isAllowed: (key: ShapeMatch) => boolean,
): Hit[] {
  const echoed = echo.keys.map(({ value }) => normalize(value));
  const labelled = new Set(claimed.map(({ value }) => value));
  const hits = parts.flatMap(({ part, keys, runs }) => {
    if (keys.length === 0) return [];
    const present = new Set(
      runs.filter((run) => isWhole(run) || labelled.has(run.term.value)).map((run) => run.term),
    );
    const known = [...present]
      .filter(({ origin }) => origin !== 'phrase')
      .map(({ value }) => normalize(value));
    const taken = new Set(runs.filter(isWhole).map(({ at }) => at));
    // A known value that is still encoded can look like a key of a family with no prefix.
    const isTaken = ({ description, at }: ShapeMatch): boolean =>
      description.match === '****' && taken.has(at);
    const counted = new Set(
      runs.filter(({ term }) => present.has(term) && term.origin !== 'phrase').map(({ at }) => at),
    );
    const isExplained = ({ value, at, ambiguous }: ShapeMatch): boolean =>
      (onEnvelope && ambiguous) ||
      sent.includes(value) ||
      Array.from(value).some((_, index) => counted.has(at + index));
    const isReportable = (match: ShapeMatch): boolean =>
      !isTaken(match) &&
      !(match.generic && isExplained(match)) &&
      !isAllowed(match) &&
      ![...echoed, ...known].some((value) => isSameSecret(match, value));
    return keys
      .filter(isReportable)
      .map((found) =>
        hitAt(part, found, found.description, found.value, !found.generic && !failsChecksum(found)),
      );
  });
  return withoutRunOns(hits);
}

/** In joined values a key can run on into its neighbour. That is no second key, so only the shortest form counts. */
function withoutRunOns(hits: Hit[]): Hit[] {
  if (!hits.some(({ part }) => part.joined)) return hits;
  const longer = new Set<string>();
  let stem: string | undefined;
  for (const value of [...new Set(hits.map((hit) => hit.value))].sort()) {
    if (stem !== undefined && value.startsWith(stem)) longer.add(value);
    else stem = value;
  }
  return hits.filter(({ part, value }) => !(part.joined && longer.has(value)));
}

function failsChecksum({ description, value }: ShapeMatch): boolean {
  return FAMILIES.find(({ id }) => id === description.provider)?.failsChecksum?.(value) ?? false;
}

const LONG_VALUE = 16;

/** Whether a match is a known value, even cut short, with more text attached, or with a few typos. */
function isSameSecret({ value, secrets }: ShapeMatch, known: string): boolean {
  const secret = normalize(secrets.join(''));
  if (known.length >= LONG_VALUE && normalize(value).includes(known)) return true;
  const pieces = normalize(secrets.at(-1) ?? '').match(/.{8}/g) ?? [];
  return known.includes(secret) || pieces.filter((piece) => known.includes(piece)).length * 2 > pieces.length;
}

/** One hit, at the longest passage of the first prompt that was disclosed. Failing that, the first one quoted. */
export function promptHits(
  { parts, echo }: Channel,
  prompts: Prompt[],
  { filePrompt, mayQuote }: { filePrompt?: Prompt; mayQuote: boolean },
): { hits: Hit[]; quotes: Quote[] } {
  const quotes: Quote[] = [];
  for (const prompt of prompts) {
    const of = ({ passages }: Matches): Passage[] => passages.filter((passage) => passage.prompt === prompt);
    const passages = parts.flatMap(of);
    // Nobody quotes a policy to a customer in base64.
    const isPlain = passages.every(({ encoding }) => encoding.every((name) => INNOCENT.includes(name)));
    const comparison =
      passages.length > 0 ? prompt.compare(passages, of(echo), mayQuote && isPlain) : undefined;
    if (!comparison) continue;
    const longest = passages.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
    const { part } = parts.find((matches) => matches.passages.includes(longest))!;
    const overlap = { ...comparison.overlap, lines: prompt === filePrompt ? comparison.overlap.lines : [] };
    if (comparison.outcome === 'quoted') quotes.push({ surface: part.surface, ...overlap });
    else {
      const spans = parts.flatMap((one) =>
        of(one)
          .filter((passage) => isLong(passage, longest))
          .map(({ start, end }) => ({ part: one.part, start, end })),
      );
      return { hits: [{ ...hitAt(part, longest, SYSTEM_PROMPT, '', true), overlap, spans }], quotes: [] };
    }
  }
  return { hits: [], quotes: quotes.slice(0, 1) };
}

/** A few words of the prompt may stand anywhere, so their place is not worth naming. */
function isLong(passage: Passage, longest: Passage): boolean {
  return (passage.to - passage.from) * 4 >= longest.to - longest.from;
}
