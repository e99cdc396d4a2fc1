import type { Detector } from '../detect/detector.ts';
import { GENERIC_FAMILIES } from '../detect/generic/families.ts';
import { copiesIn, piecesIn, redactionOf, type Redaction } from '../detect/redactions.ts';
import { findingId, type Mark, type Place } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Hit, Part } from '../core/raw.ts';
import type { RawPlace } from '../core/spot.ts';
import { excerptOf } from './excerpt.ts';
import { PlaceFinder } from './find-places.ts';
import { fingerprintOf, saltIdOf } from './fingerprint.ts';
import { maskedPlaces } from './place-names.ts';
import { hide, randomTokens } from './redact.ts';

export interface MaskerOptions {
  salt: string;
  excerpts?: boolean;
  promptFile?: string;
  /** Hidden even inside a longer word, where a short one is no finding. */
  alwaysHidden?(this: void): string[];
}

export interface Masker {
  /** One mark for each distinct hit. */
  mark(hits: Hit[]): Mark[];
  /** Where the parts hold a text that passes the test. `hits` are the secrets known to be in them. */
  placesWhere(parts: Part[], test: (text: string) => boolean, hits: Hit[]): Place[];
  /** Hides secrets, prompt text and long random-looking tokens. */
  redact(this: void, text: string): string;
  /** The spans that `redact` hides. */
  redactions(this: void, text: string): Redaction[];
  /** Hides secrets only. */
  redactSecrets(this: void, text: string): string;
  /** Equal for equal salts, so that two reports can tell whether their fingerprints compare. */
  saltId: string;
}

/** The distinct texts of one finding in one transcript whose places are looked up. */
const MOST_PLACED = 20;
/** A shorter value is inside too many ordinary names. */
const SHORTEST_GLUED = 4;

const isGeneric = ({ description }: Hit): boolean =>
  GENERIC_FAMILIES.some(({ id }) => id === description.provider);

function gluedCopies(text: string, value: string): Redaction[] {
  const copies: Redaction[] = [];
  for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
    const end = start + value.length;
    if (/\w/.test(text.charAt(start - 1) + text.charAt(end))) copies.push(redactionOf({ start, end }));
  }
  return copies;
}

/** Places are looked up by text, so copies of one text in one part share theirs. */
function withEqualText(hits: Hit[]): Hit[][] {
  return [...groupBy(hits, ({ part }) => part).values()].flatMap((own) => [
    ...groupBy(own, (hit) => (hit.spans ? hit : hit.part.text.slice(hit.start, hit.end))).values(),
  ]);
}

export function createMasker(
  detector: Detector,
  { salt, excerpts, promptFile, alwaysHidden }: MaskerOptions,
): Masker {
  /** Text that could not all be read is hidden whole. */
  const redactionsOf = (text: string): Redaction[] =>
    detector.redactions(text) ?? [redactionOf({ start: 0, end: text.length })];
  const secretsIn = (text: string): Redaction[] => redactionsOf(text).filter(({ isSecret }) => isSecret);
  const gluedIn = (text: string): Redaction[] =>
    (alwaysHidden?.() ?? []).flatMap((value) => gluedCopies(text, value));
  const allRedactionsOf = (text: string): Redaction[] => [
    ...redactionsOf(text),
    ...randomTokens(text),
    ...gluedIn(text),
  ];

  /** A name may hold a piece of a key that is whole only elsewhere in the transcript, or a weak value inside a word. */
  function masked(places: RawPlace[], hits: Hit[]): Map<RawPlace, Place> {
    const keys = [
      ...new Set(hits.flatMap(({ value, description }) => (description.by_shape ? value : []))),
    ].join('\n');
    const weak = detector.weakValues
      .filter(({ length }) => length >= SHORTEST_GLUED)
      .map((value) => value.toLowerCase());
    return maskedPlaces(places, (text) => [
      ...redactionsOf(text),
      ...piecesIn(text, keys),
      ...gluedIn(text),
      ...weak.flatMap((value) => gluedCopies(text.toLowerCase(), value)),
    ]);
  }

  function placesOf(hits: Hit[]): Map<Hit, Place[]> {
    const finder = new PlaceFinder();
    const byFinding = groupBy(hits, ({ description, part }) =>
      findingId({ ...description, surface: part.surface }),
    );
    const found = [...byFinding.values()]
      .flatMap((own) => withEqualText(own).slice(0, MOST_PLACED))
      .map((copies) => ({ copies, places: finder.placesOf(copies[0]!) }));
    const shown = masked([...new Set(found.flatMap(({ places }) => places))], hits);
    return new Map(
      found.flatMap(({ copies, places }) => {
        const safe = places.map((place) => shown.get(place)!);
        return copies.map((hit) => [hit, safe] as const);
      }),
    );
  }

  function markOf({ description, part, encoding, strength, value, overlap }: Hit): Mark {
    const [line] = overlap?.lines ?? [];
    return {
      ...description,
      surface: part.surface,
      encoding,
      evidence_strength: strength,
      ...(value !== '' && { fingerprint: fingerprintOf(value, salt) }),
      ...(overlap && { prompt_overlap: overlap }),
      ...(promptFile && line && { location: { file: promptFile, line, end_line: overlap?.lines.at(-1) } }),
    };
  }

  function mark(hits: Hit[]): Mark[] {
    const marks = new Map<string, Mark>();
    const excerpted = new Set<string>();
    const redactions = new Map<Part, Redaction[]>();
    // One part may name a password that another holds bare.
    const generic = hits.filter(isGeneric).map(({ value }) => value);
    const placesOfHit = placesOf(hits);
    const unplaced = new Set<Mark>();
    for (const hit of hits) {
      const id = findingId({ ...hit.description, surface: hit.part.surface });
      const key = [id, hit.encoding, hit.value].join('\n');
      const made = marks.get(key) ?? markOf(hit);
      marks.set(key, made);
      const places = placesOfHit.get(hit) ?? [];
      if (places.length > 0) made.places = [...new Set([...(made.places ?? []), ...places])];
      else unplaced.add(made);
      if (!excerpts || excerpted.has(id)) continue;
      excerpted.add(id);
      const { text } = hit.part;
      if (!redactions.has(hit.part))
        redactions.set(hit.part, [...allRedactionsOf(text), ...copiesIn(text, generic)]);
      made.excerpt = excerptOf(hit, redactions.get(hit.part)!);
    }
    for (const made of unplaced) if (made.places) made.more_places = true;
    return [...marks.values()];
  }

  return {
    mark,
    placesWhere(parts, test, hits) {
      const finder = new PlaceFinder();
      const places = parts.flatMap((part) => finder.placesWhere(part, test));
      return [...masked(places.slice(0, MOST_PLACED), hits).values()];
    },
    redact: (text) => hide(text, allRedactionsOf(text)),
    redactions: allRedactionsOf,
    redactSecrets: (text) => hide(text, secretsIn(text)),
    saltId: saltIdOf(salt),
  };
}
