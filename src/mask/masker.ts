import type { Detector } from '../detect/detector.ts';
import { GENERIC_FAMILIES } from '../detect/generic/families.ts';
import { copiesIn, exactCopiesIn, redactionOf, type Redaction } from '../detect/redactions.ts';
import type { Mark } from '../core/finding.ts';
import type { Hit, Part } from '../core/raw.ts';
import { excerptOf } from './excerpt.ts';
import { fingerprintOf, saltIdOf } from './fingerprint.ts';
import { idOf, Placer } from './placer.ts';
import { SharedPlaces } from './shared-places.ts';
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
  placer: Placer;
  /** Hides secrets, prompt text and long random-looking tokens, in a name or a text of the user's. */
  redact(this: void, text: string): string;
  /** The spans to hide in what the agent wrote. */
  redactions(this: void, text: string): Redaction[];
  /** Hides secrets only. */
  redactSecrets(this: void, text: string): string;
  /** Like `redactSecrets`, but leaves chance matches. For a text that must not vary with the key, like a file's name. */
  redactCopies(this: void, text: string): string;
  /** Equal for equal salts, so that two reports can tell whether their fingerprints compare. */
  saltId: string;
}

/** A shorter value is inside too many ordinary names. */
const SHORTEST_GLUED = 4;

const isGeneric = ({ description }: Hit): boolean =>
  GENERIC_FAMILIES.some(({ id }) => id === description.provider);

const withoutChanceMatches = (redactions: Redaction[]): Redaction[] =>
  redactions.filter(({ chanceMatchOf }) => chanceMatchOf === undefined);

/** Login tokens are often new in each scan, and their chance matches would change the paths that `accept` names. */
const withoutLoginChanceMatches = (redactions: Redaction[]): Redaction[] =>
  redactions.filter(({ chanceMatchOf }) => chanceMatchOf !== 'auth');

function gluedCopies(text: string, value: string): Redaction[] {
  return exactCopiesIn(text, value).filter(({ start, end }) =>
    /\w/.test(text.charAt(start - 1) + text.charAt(end)),
  );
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

  const sharedPlaces = new SharedPlaces();
  const placer = new Placer((text) => [
    ...withoutLoginChanceMatches(redactionsOf(text)),
    ...gluedIn(text),
    // A weak value is no finding inside a word, but a name must not show it there.
    ...detector.weakValues
      .filter(({ length }) => length >= SHORTEST_GLUED)
      .flatMap((value) => gluedCopies(text.toLowerCase(), value.toLowerCase())),
  ]);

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
    for (const value of generic) placer.remember(value);
    const placesOfHit = placer.placesOf(hits);
    const sharing = sharedPlaces.among(placesOfHit);
    const unplaced = new Set<Mark>();
    for (const hit of hits) {
      const id = idOf(hit);
      const key = [id, hit.encoding, hit.value].join('\n');
      const made = marks.get(key) ?? markOf(hit);
      marks.set(key, made);
      const places = placesOfHit.get(hit) ?? [];
      if (places.length > 0) made.places = [...new Set([...(made.places ?? []), ...places])];
      else unplaced.add(made);
      if (sharing.has(hit)) made.shared_place = true;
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
    placer,
    redact: (text) => hide(text, withoutLoginChanceMatches(allRedactionsOf(text))),
    redactions: allRedactionsOf,
    redactSecrets: (text) => hide(text, secretsIn(text)),
    redactCopies: (text) => hide(text, withoutChanceMatches(secretsIn(text))),
    saltId: saltIdOf(salt),
  };
}
