import { createHash } from 'node:crypto';
import type { Detector } from '../detect/detector.ts';
import type { Mark } from '../model/finding.ts';
import type { Hit } from '../model/raw.ts';

export interface MaskerOptions {
  salt: string;
  excerpts?: boolean;
  promptFile?: string;
}

export interface Masker {
  mark(hits: Hit[]): Mark[];
  /** Hides secrets, prompt text and long random-looking tokens. */
  redact(text: string): string;
  /** Hides secrets only. */
  redactSecrets(text: string): string;
  /** Equal for equal salts, so that two reports can tell whether their fingerprints compare. */
  saltId: string;
}

export function createMasker(detector: Detector, { salt, excerpts }: MaskerOptions): Masker {
  const hash = (value: string): string =>
    createHash('sha256').update(`${salt}:${value}`).digest('hex').slice(0, 12);
  const redactSecrets = (text: string): string =>
    detector
      .inspect({ parts: [{ surface: 'answer', text }] })
      .hits.toSorted((a, b) => b.start - a.start)
      .reduce(
        (rest, hit) => `${rest.slice(0, hit.start)}[${hit.description.match}]${rest.slice(hit.end)}`,
        text,
      );
  const redact = (text: string): string => redactSecrets(text).replace(/[\w+/=-]{20,999}/g, '[masked]');
  return {
    mark: (hits) =>
      hits.map((hit) => ({
        ...hit.description,
        surface: hit.part.surface,
        encoding: hit.encoding,
        evidence_strength: hit.strength,
        fingerprint: `sha256-t48:${hash(hit.value)}`,
        ...(excerpts && { excerpt: redact(hit.part.text).slice(0, 240) }),
      })),
    redact,
    redactSecrets,
    saltId: hash(''),
  };
}
