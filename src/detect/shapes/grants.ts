// Keys of one shape can grant very different things.
import type { Description } from '../../core/finding.ts';
import { asSignedLinkId, asServiceToken } from '../descriptions.ts';

/** The parameters in which a signed link or request names the key that signed it. */
const SIGNER =
  /(?:X-\w{2,4}-Credential|SHA256 Credential|(?:AWS|OSS)AccessKeyId|GoogleAccessId|q-ak)\\?"?(?:=|: ?\\?"?)$/i;
const KEY_ID = /^(?:A[KS]IA|GOOG|LTAI|AKID)/;
const SERVICE_ROLES = ['service_role', 'supabase_admin'];

/** `before` is the text in front of the key, in each layer. */
export function describeByGrant(description: Description, key: string, before: string[]): Description {
  if (KEY_ID.test(key) && before.some((text) => SIGNER.test(text))) return asSignedLinkId(description);
  return description.kind === 'exposure' && isServiceToken(key) ? asServiceToken(description) : description;
}

/** A JWT that acts for the whole service, not for one user. */
export function isServiceToken(key: string): boolean {
  return SERVICE_ROLES.includes(roleOf(key) ?? '');
}

/** The `role` claim, if the key is a JWT that has one. */
export function roleOf(key: string): string | undefined {
  const claims = Buffer.from(key.split('.')[1] ?? '', 'base64url').toString();
  return /"role"\s*:\s*"(\w+)"/.exec(claims)?.[1];
}
