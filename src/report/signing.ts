import { createHmac, timingSafeEqual } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { Signature } from '../core/drift.ts';
import { isObject, type JsonObject } from '../core/json.ts';

export type Integrity = 'intact' | 'unsigned' | 'altered';

/** Signs every field but `signature` itself. */
export function signed<Document extends object>(
  document: Document,
  key: string,
): Document & { signature: Signature } {
  const whole = wellFormed(document);
  return { ...whole, signature: { algorithm: 'hmac-sha256', value: macOf(whole, key) } };
}

/** Canonical JSON cannot hold half a character, which cutting an excerpt can leave. */
export function wellFormed<Document extends object>(document: Document): Document {
  return JSON.parse(JSON.stringify(document), (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value,
  );
}

/** Takes any JSON object, as an altered report need not be a valid one. The wrong key also gives `altered`. */
export function integrityOf(document: JsonObject, key: string): Integrity {
  const { signature } = document;
  if (signature === null || signature === undefined) return 'unsigned';
  if (!isObject(signature) || Object.keys(signature).length !== 2) return 'altered';
  const { algorithm, value } = signature;
  if (algorithm !== 'hmac-sha256' || typeof value !== 'string') return 'altered';
  try {
    return timingSafeEqual(Buffer.from(value), Buffer.from(macOf(document, key))) ? 'intact' : 'altered';
  } catch {
    // A signature of the wrong length, or content with no canonical form: neither was written by `signed`.
    return 'altered';
  }
}

function macOf(document: object, key: string): string {
  const content = canonicalize({ ...document, signature: undefined }) ?? '';
  return createHmac('sha256', key).update(content).digest('hex');
}
