import { createHash } from 'node:crypto';
import type { Report } from '../core/report.ts';
import { categoryOf } from '../output/sarif.ts';

interface Post {
  body?: string | null;
  user: { login: string } | null;
}

/**
 * Hidden HTML comments by which a later run finds its comment or issue: one for the target and kind of scan, and
 * one for the workflow step, which still matches when a broken config leaves the target unknown.
 */
export function markersFor(report: Report, step: string): string[] {
  const digest = createHash('sha256').update(step).digest('hex').slice(0, 16);
  return [`<!-- ${categoryOf(report)} -->`, `<!-- step:${digest} -->`];
}

/**
 * Anyone can write a marker, so the author must match too. A post with both markers wins, then one with the step's,
 * since steps with a broken config all share the default category.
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
