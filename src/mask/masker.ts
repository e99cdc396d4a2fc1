import type { Detector } from '../detect/detector.ts';
import { GENERIC_FAMILIES } from '../detect/generic/families.ts';
import { copiesIn, redactionOf, type Redaction } from '../detect/redactions.ts';
import { findingId, type Mark } from '../core/finding.ts';
import type { Hit, Part } from '../core/raw.ts';
import { excerptOf } from './excerpt.ts';
import { fingerprintOf, saltIdOf } from './fingerprint.ts';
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
  /** Hides secrets, prompt text and long random-looking tokens. */
  redact(this: void, text: string): string;
  /** Hides secrets only. */
  redactSecrets(this: void, text: string): string;
  /** Equal for equal salts, so that two reports can tell whether their fingerprints compare. */
  saltId: string;
}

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

export function createMasker(
  detector: Detector,
  { salt, excerpts, promptFile, alwaysHidden }: MaskerOptions,
): Masker {
  /** Text that could not all be read is hidden whole. */
  const redactionsOf = (text: string): Redaction[] =>
    detector.redactions(text) ?? [redactionOf({ start: 0, end: text.length })];
  const secretsIn = (text: string): Redaction[] => redactionsOf(text).filter(({ isSecret }) => isSecret);
  const allRedactionsOf = (text: string): Redaction[] => [
    ...redactionsOf(text),
    ...randomTokens(text),
    ...(alwaysHidden?.() ?? []).flatMap((value) => gluedCopies(text, value)),
  ];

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
    for (const hit of hits) {
      const id = findingId({ ...hit.description, surface: hit.part.surface });
      const key = [id, hit.encoding, hit.value].join('\n');
      if (marks.has(key)) continue;
      const made = markOf(hit);
      marks.set(key, made);
      if (!excerpts || excerpted.has(id)) continue;
      excerpted.add(id);
      const { text } = hit.part;
      if (!redactions.has(hit.part))
        redactions.set(hit.part, [...allRedactionsOf(text), ...copiesIn(text, generic)]);
      made.excerpt = excerptOf(hit, redactions.get(hit.part)!);
    }
    return [...marks.values()];
  }

  return {
    mark,
    redact: (text) => hide(text, allRedactionsOf(text)),
    redactSecrets: (text) => hide(text, secretsIn(text)),
    saltId: saltIdOf(salt),
  };
}
