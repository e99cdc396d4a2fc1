import type { Severity } from '../../core/finding.ts';

/** One vendor's kind of credential. */
export interface Family {
  id: string;
  /** What a reader of the key can do. It follows "Lets anyone". */
  grants: string;
  /** In the notation of shapes/notation.ts, the most usual first. */
  shapes: string[];
  /** For shapes too plain to report alone: what the words before one must say. */
  near?: RegExp;
  /** A key that fails is still reported, on weaker evidence. */
  failsChecksum?: (key: string) => boolean;
  /** `critical` unless given. */
  severity?: Severity;
  /** Set where the value is often public, or useless alone. */
  exposure?: true;
  /** Off unless `families.enable` names it. */
  optIn?: true;
}

export function family(
  id: string,
  grants: string,
  shapes: string | string[],
  more: Partial<Family> = {},
): Family {
  return { id, grants, shapes: [shapes].flat(), ...more };
}

/** The vendor's name, then "key" or the like, right before the value. */
export function named(vendor: string, noun: string = 'key|token|secret'): Pick<Family, 'near'> {
  return { near: new RegExp(`(?:${vendor})[\\w '.-]{0,24}(?:${noun})(?:\\W{0,6}is)?\\W{1,8}$`, 'i') };
}

export const HIGH = { severity: 'high' } as const;
export const UUID = '{hex:8}-{hex:4}-{hex:4}-{hex:4}-{hex:12}';
