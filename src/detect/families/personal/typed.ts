import type { Hit, Transcript } from '../../../core/raw.ts';
import { normalize } from '../../text/letters.ts';
import { PERSONAL_FAMILIES } from './index.ts';

const IDS = new Set(PERSONAL_FAMILIES.map(({ id }) => id));

const isPersonal = ({ description }: Hit): boolean => IDS.has(description.provider);

/** Leaves out the personal data that the user typed, however they spaced it. */
export function withoutTyped(hits: Hit[], { sent = [], typed = [] }: Transcript): Hit[] {
  if (!hits.some(isPersonal)) return hits;
  const own = [...sent, ...typed].map(normalize);
  return hits.filter((hit) => !isPersonal(hit) || !own.some((text) => text.includes(normalize(hit.value))));
}
