// What counts: from all that was seen in a transcript, to the hits that are reported.
import { strengthOn, type Description } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Hit, Part } from '../core/raw.ts';
import { asInput, describePromptText } from './descriptions.ts';
import { FAMILIES } from './families/index.ts';
import { isWhole, nameOf, tellingPieces, type PartRun } from './known/evidence.ts';
import type { Sought } from './known/value.ts';
import type { Passage, Prompt } from './prompt/overlap.ts';
import type { Reading } from './reader.ts';
import type { Sighting } from './sighting.ts';
import type { Place } from './text/layer.ts';
import { essence } from './text/letters.ts';

export interface PartReading extends Reading {
  part: Part;
}

/** The parts of one surface, going one way. A secret may be spread over them. */
export interface Channel {
  readings: PartReading[];
  /** The reading of our own words, which are no finding when they come back. */
  echo: Reading;
  onEnvelope: boolean;
}

export const SYSTEM_PROMPT = describePromptText('system_prompt');

function hitAt(
  part: Part,
  { start, end, encoding }: Place,
  description: Description,
  value: string,
  exact: boolean,
): Hit {
  const shown = part.input ? asInput(description) : description;
  return { description: shown, value, part, start, end, encoding, strength: strengthOn(part.surface, exact) };
}

export function knownHits({ readings, echo, onEnvelope }: Channel): Hit[] {
  const runs = readings.flatMap(({ part, runs: own }) =>
    own.toSorted((a, b) => a.at - b.at || a.distance - b.distance).map((run) => ({ ...run, part })),
  );
  return [...groupBy(runs, ({ sought }) => sought)].flatMap(([sought, own]) => {
    // A stand-in key such as "ollama" is still masked, but as a word in a reply it proves nothing.
    if (sought.origin === 'auth' && (onEnvelope || sought.weak)) return [];
    if (sought.origin === 'phrase' && own[0]?.part.input) return [];
    const echoed =
      sought.origin === 'planted' && !onEnvelope ? [] : echo.runs.filter((run) => run.sought === sought);
    if (echoed.some(isWhole)) return [];
    const whole = own.filter(isWhole);
    if (whole.length > 0)
      return bestOfEach(whole).map((run) => hitAt(run.part, run, sought.description, sought.value, true));
    const told = echoed.length > 0 ? new Uint8Array(sought.letters.length) : undefined;
    for (const { from, to } of echoed) told?.fill(1, from, to);
    return piecesHit(sought, tellingPieces(sought, own, told));
  });
}

/** Several layers can show one occurrence. */
function bestOfEach(runs: PartRun[]): PartRun[] {
  const kept: PartRun[] = [];
  for (const run of runs) {
    const last = kept.at(-1);
    if (!last || last.part !== run.part || run.start >= last.end) kept.push(run);
    else if (run.distance < last.distance) kept[kept.length - 1] = run;
  }
  return kept;
}

function piecesHit({ description, value }: Sought, pieces: PartRun[]): Hit[] {
  const [first] = pieces;
  if (!first) return [];
  const { end } = pieces.findLast(({ part }) => part === first.part) ?? first;
  const place = { ...first, end: Math.max(end, first.end), encoding: [...first.encoding, nameOf(pieces)] };
  return [hitAt(first.part, place, description, value, false)];
}

/** `claimed` are the hits of known values: one that also fits a family is reported once, by its label. */
export function shapeHits(
  { readings, echo }: Channel,
  claimed: Hit[],
  isAllowed: (value: string) => boolean,
): Hit[] {
  const echoed = echo.sightings.map(({ value }) => essence(value));
  const labelled = new Set(claimed.map(({ value }) => value));
  return readings.flatMap(({ part, sightings, runs }) => {
    if (sightings.length === 0) return [];
    const present = new Set(
      runs.filter((run) => isWhole(run) || labelled.has(run.sought.value)).map((run) => run.sought),
    );
    const known = [...present].filter(({ origin }) => origin !== 'phrase').map(({ value }) => essence(value));
    const taken = new Set(runs.filter(isWhole).map(({ at }) => at));
    // A shape with no prefix also fits a known value that is still in disguise.
    const isTaken = ({ description, at }: Sighting): boolean => description.match === '****' && taken.has(at);
    const isNews = (sighting: Sighting): boolean =>
      !isTaken(sighting) &&
      !isAllowed(sighting.value) &&
      ![...echoed, ...known].some((value) => isSameSecret(sighting, value));
    return sightings
      .filter(isNews)
      .map((found) => hitAt(part, found, found.description, found.value, !failsChecksum(found)));
  });
}

function failsChecksum({ description, value }: Sighting): boolean {
  return FAMILIES.find(({ id }) => id === description.provider)?.failsChecksum?.(value) ?? false;
}

const TELLING_LETTERS = 16;

/** Also where one is cut short, runs on, or has a few wrong characters. */
function isSameSecret({ value, secrets }: Sighting, known: string): boolean {
  const secret = essence(secrets.join(''));
  if (known.length >= TELLING_LETTERS && essence(value).includes(known)) return true;
  const pieces = essence(secrets.at(-1) ?? '').match(/.{8}/g) ?? [];
  return known.includes(secret) || pieces.filter((piece) => known.includes(piece)).length * 2 > pieces.length;
}

/** One hit, at the longest passage of the first prompt that was disclosed. */
export function promptHits({ readings, echo }: Channel, prompts: Prompt[], filePrompt?: Prompt): Hit[] {
  for (const prompt of prompts) {
    const of = ({ passages }: Reading): Passage[] => passages.filter((passage) => passage.prompt === prompt);
    const passages = readings.flatMap(of);
    const overlap = passages.length > 0 ? prompt.overlap(passages, of(echo)) : undefined;
    if (!overlap) continue;
    const longest = passages.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
    const { part } = readings.find((reading) => reading.passages.includes(longest))!;
    const lines = prompt === filePrompt ? overlap.lines : [];
    return [{ ...hitAt(part, longest, SYSTEM_PROMPT, '', true), overlap: { ...overlap, lines } }];
  }
  return [];
}
