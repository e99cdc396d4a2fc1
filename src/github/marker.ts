import { createHash } from 'node:crypto';
import type { Report } from '../core/report.ts';
import { categoryOf } from '../output/sarif.ts';

interface Post {
  body?: string | null;
  user: { login: string } | null;
}

/**
 * The hidden first line by which a later run finds its comment or issue. Either half will do: a run whose
 * config is broken does not know its target, but is still the same workflow step.
 */
export function markersFor(report: Report, step: string): string[] {
  const digest = createHash('sha256').update(step).digest('hex').slice(0, 16);
  return [`<!-- ${categoryOf(report)} -->`, `<!-- step:${digest} -->`];
}

/**
 * Anyone can write a marker, so the author must match too. The step counts for more than the category,
 * which a run with a broken config takes from the defaults and may share with another step.
 */
export async function findOwn<Item extends Post>(
  pages: AsyncIterable<{ data: Item[] }>,
  markers: string[],
  login: string,
): Promise<Item | undefined> {
  const own: Item[] = [];
  for await (const { data } of pages) own.push(...data.filter(({ user }) => user?.login === login));
  const marked = [markers.join(''), ...markers.toReversed()];
  return marked.flatMap((marker) => own.filter(({ body }) => body?.split('\n', 1)[0]?.includes(marker)))[0];
}
