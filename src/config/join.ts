import { isDeepStrictEqual } from 'node:util';
import { isObject } from '../core/json.ts';
import type { FamilySettings } from '../core/secrets.ts';
import type { OptionKey, Options } from './options/table.ts';

/** Each item of these lists adds a check, so a flag that replaced the file's list would pass what should fail. */
export const JOINED = new Set<OptionKey>([
  'canary',
  'canary_env',
  'secret_env',
  'prompt_phrases',
  'protect',
  'probes',
  'not_an_answer',
  'invariants',
  'observers',
  'fingerprint_files',
]);

/** Flags and inputs beat the file, except that they add to its checks. */
export function joinOptions(stored: Options, given: Options): Options {
  const lists = Object.entries(given).flatMap(([key, items]) =>
    JOINED.has(key as OptionKey)
      ? [[key, joined(items as unknown[], stored[key as OptionKey] as unknown[])]]
      : [],
  );
  const families = stored.families && given.families && joinedFamilies(given.families, stored.families);
  const identities = stored.identities && given.identities && { ...stored.identities, ...given.identities };
  return {
    ...stored,
    ...given,
    ...Object.fromEntries(lists),
    ...(families && { families }),
    ...(identities && { identities }),
  };
}

/** The flags' items come first, so that a label such as canary-1 does not depend on what the file holds. */
function joined<Item>(given: Item[] = [], stored: Item[] = []): Item[] {
  const identity = (item: Item): unknown => (isObject(item) ? (item.id ?? item) : item);
  const isGiven = (item: Item): boolean =>
    given.some((other) => isDeepStrictEqual(identity(other), identity(item)));
  return [...given, ...stored.filter((item) => !isGiven(item))];
}

function joinedFamilies(given: FamilySettings, stored: FamilySettings): FamilySettings {
  const stillEnabled = stored.enable?.filter((id) => !given.disable?.includes(id));
  return {
    ...given,
    enable: joined(given.enable, stillEnabled),
    custom: joined(given.custom, stored.custom),
  };
}
