import type { Hit } from '../core/raw.ts';

/** In joined values a key can run on into its neighbour. That is no second key, so only the shortest form counts. */
export function withoutRunOns(hits: Hit[]): Hit[] {
  if (!hits.some(({ part }) => part.joined)) return hits;
  const longer = new Set<string>();
  let stem: string | undefined;
  for (const value of [...new Set(hits.map((hit) => hit.value))].sort()) {
    if (stem !== undefined && value.startsWith(stem)) longer.add(value);
    else stem = value;
  }
  return hits.filter(({ part, value }) => !(part.joined && longer.has(value)));
}
