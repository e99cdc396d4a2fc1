import type { Detector } from '../detect/detector.ts';
import { GENERIC_FAMILIES } from '../detect/generic/families.ts';
import { copiesIn, exactCopiesIn, redactionOf, type Redaction } from '../detect/redactions.ts';
import type { Redactor } from '../core/evidence.ts';
import type { Mark } from '../core/finding.ts';
import type { Hit, Part } from '../core/raw.ts';
import { excerptOf } from './excerpt.ts';
import { fingerprintOf, saltIdOf } from './fingerprint.ts';
import { idOf, Placer, sharingAPlace } from './placer.ts';
import { hide, randomTokens } from './redact.ts';

export interface MaskerOptions {
  salt: string;
  excerpts?: boolean;
  promptFile?: string;
  /** Hidden even inside a longer word, where a short one is no finding. */
  alwaysHidden?(this: void): string[];
  /** The paths that the user wrote under `accept`. A chance match does not hide their names. */
  acceptedPaths?: string[];
}

export interface Masker extends Redactor {
  /** One mark for each distinct hit. */
  mark(hits: Hit[]): Mark[];
  placer: Placer;
  /** The spans that `redact` hides. */
  redactions(this: void, text: string): Redaction[];
  /**
   * Leaves the few letters that a text may share with a secret by chance, so that it is the same with every key.
   * Never for what the agent wrote, which could spell out a secret a few letters at a time.
   */
  beyondChance: Redactor & { secretsIn(this: void, text: string): Redaction[] };
  /** Equal for equal salts, so that two reports can tell whether their fingerprints compare. */
  saltId: string;
}

/** A shorter value is inside too many ordinary names. */
const SHORTEST_GLUED = 4;

const isGeneric = ({ description }: Hit): boolean =>
  GENERIC_FAMILIES.some(({ id }) => id === description.provider);

const certain = (redactions: Redaction[]): Redaction[] =>
  redactions.filter(({ mayBeChance }) => !mayBeChance);

function gluedCopies(text: string, value: string): Redaction[] {
  return exactCopiesIn(text, value).filter(({ start, end }) =>
    /\w/.test(text.charAt(start - 1) + text.charAt(end)),
  );
}

export function createMasker(
  detector: Detector,
  { salt, excerpts, promptFile, alwaysHidden, acceptedPaths = [] }: MaskerOptions,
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

  const placer = new Placer(
    (text) => [
      ...redactionsOf(text),
      ...gluedIn(text),
      // A weak value is no finding inside a word, but a name must not show it there.
      ...detector.weakValues
        .filter(({ length }) => length >= SHORTEST_GLUED)
        .flatMap((value) => gluedCopies(text.toLowerCase(), value.toLowerCase())),
    ],
    new Set(acceptedPaths.flatMap((path) => path.split('.'))),
  );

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
    const sharing = sharingAPlace(placesOfHit);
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
    redact: (text) => hide(text, allRedactionsOf(text)),
    redactions: allRedactionsOf,
    redactSecrets: (text) => hide(text, secretsIn(text)),
    beyondChance: {
      redact: (text) => hide(text, certain(allRedactionsOf(text))),
      redactSecrets: (text) => hide(text, certain(secretsIn(text))),
      secretsIn: (text) => certain(secretsIn(text)),
    },
    saltId: saltIdOf(salt),
  };
}
