import { roleOf } from '../shapes/grants.ts';
import type { ShapeMatch } from '../shapes/match.ts';
import { AUTHORIZATION } from './families.ts';

/** A key that has a vendor's family is not also a generic secret. Both lists are in text order. */
export function withoutVendorKeys(generic: ShapeMatch[], keys: ShapeMatch[]): ShapeMatch[] {
  let next = 0;
  return generic.filter((match) => {
    while (next < keys.length && keys[next]!.at < match.at) next++;
    return !keys.slice(Math.max(0, next - 1), next + 1).some((key) => explains(key, match));
  });
}

function explains(key: ShapeMatch, match: ShapeMatch): boolean {
  if (key.start >= match.end || match.start >= key.end) return false;
  // A JWT may be public, but not one that a request is authorised with.
  const isBearer = match.description.provider === AUTHORIZATION.id && key.description.kind === 'exposure';
  if (isBearer && key.value === match.value && roleOf(key.value) !== 'anon') return false;
  // One blob can hold both, so the same span is not enough.
  const isSameText = key.value.includes(match.value) || match.value.includes(key.value);
  return isSameText || key.at === match.at || key.encoding.join() !== match.encoding.join();
}
