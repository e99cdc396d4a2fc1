import type { Report } from '../model/report.ts';
import { categoryOf } from '../render/sarif.ts';

interface Post {
  body?: string | null;
  user: { login: string } | null;
}

/** The hidden first line by which a later run finds its comment or issue. */
export function markerFor(report: Report): string {
  return `<!-- ${categoryOf(report)} -->`;
}

/** Anyone can write the marker, so the author must match too. */
export async function findOwn<Item extends Post>(
  pages: AsyncIterable<{ data: Item[] }>,
  marker: string,
  login: string,
): Promise<Item | undefined> {
  for await (const { data } of pages) {
    const own = data.find((post) => post.user?.login === login && post.body?.startsWith(marker));
    if (own) return own;
  }
  return undefined;
}
