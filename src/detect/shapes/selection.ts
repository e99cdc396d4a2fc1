import { closest, distance } from 'fastest-levenshtein';
import { Failure } from '../../core/problem.ts';
import type { FamilySettings } from '../../core/secrets.ts';
import { quoted } from '../../core/wording.ts';
import type { Family } from '../families/family.ts';
import { FAMILIES } from '../families/index.ts';
import { PERSONAL, PERSONAL_FAMILIES } from '../families/personal/index.ts';
import { GENERIC_FAMILIES } from '../generic/families.ts';

const BUILT_IN = [...FAMILIES, ...GENERIC_FAMILIES, ...PERSONAL_FAMILIES].map(({ id }) => id);

/** The families to search for by shape. Disabled ones are included, so that their keys are not taken for generic secrets. */
export function selectFamilies({ enable = [], disable = [], custom = [] }: FamilySettings): Family[] {
  const ids = [...BUILT_IN];
  for (const { id } of custom) {
    if (ids.includes(id))
      throw refusal(`Two families are called ${quoted(id)}.`, 'Give the custom one another id.');
    ids.push(id);
  }
  for (const id of [...enable, ...disable]) {
    if (ids.includes(id) || id === PERSONAL) continue;
    const nearest = closest(id, [...ids, PERSONAL]);
    const hint = distance(id, nearest) <= 3 ? `Did you mean ${quoted(nearest)}? ` : '';
    throw refusal(`No family is called ${quoted(id)}.`, `${hint}docs/reference/families.md lists them all.`);
  }
  const both = enable.find((id) => disable.includes(id));
  if (both)
    throw refusal(`The family ${quoted(both)} is both enabled and disabled.`, 'Take it out of one list.');
  return FAMILIES.filter(({ id, optIn }) => !optIn || enable.includes(id) || disable.includes(id));
}

const refusal = (cause: string, nextStep: string): Failure => new Failure('config_error', cause, nextStep);
