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
  /** Set where a plainly random key counts without those words. */
  aloneIfRandom?: true;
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

/** "Key" in several languages, but not as the name of a field or an attribute, where it holds an id. */
const CREDENTIAL = [
  '(?:api|master|virtual|access|private|proxy).?key',
  '\\bkey\\b(?!["\'=])',
  'token(?!s)|secret|bearer|credential',
  'clave|chave|chiave|clé|schlüssel|ключ|密钥|キー',
].join('|');

/**
 * For a prefix that also starts slugs and ids, such as `app-`: the vendor's name or any word for a credential,
 * earlier in the same field.
 */
export function introduced(vendor: string): Pick<Family, 'near'> {
  return { near: new RegExp(`(?:${vendor}|${CREDENTIAL})(?:[^,;{}]|,(?!\\s*["'])){0,48}$`, 'i') };
}

export const HIGH = { severity: 'high' } as const;
export const EXPOSURE = { exposure: true, severity: 'medium' } as const;
export const UUID = '{hex:8}-{hex:4}-{hex:4}-{hex:4}-{hex:12}';
