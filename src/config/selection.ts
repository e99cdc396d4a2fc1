import type { Probe } from '../core/probe.ts';
import { Failure } from '../core/problem.ts';
import type { Shard } from '../core/report.ts';
import { plural, quoted } from '../core/wording.ts';
import { suggest } from './nearest.ts';

export function selectProbes(probes: Probe[], only: string[] = []): Probe[] {
  const names = [...new Set(probes.flatMap(({ id, category }) => [id, category]))];
  const unknown = only.find((name) => !names.some((known) => isNamed(known, [name])));
  if (unknown !== undefined) {
    throw new Failure(
      'config_error',
      `"only" names ${quoted(unknown)}, which is no probe or category of this suite.`,
      suggest(unknown, names, 'Check the suite, and the names in docs/reference/probes.md.'),
    );
  }
  return only.length === 0
    ? probes
    : probes.filter(({ id, category }) => isNamed(id, only) || isNamed(category, only));
}

/** `only` as the probes spell it, so that a report's category does not depend on how it was typed. */
export function spelledAsIn(probes: Probe[], only: string[] = []): string[] {
  const names = probes.flatMap(({ id, category }) => [id, category]);
  return only.map((name) =>
    names.includes(name) ? name : (names.find((known) => isNamed(known, [name])) ?? name),
  );
}

function isNamed(name: string, only: string[]): boolean {
  return only.some((wanted) => wanted.toLowerCase() === name.toLowerCase());
}

export function parseShard(text: string | undefined): Shard | null {
  const [index, count] = text?.split('/').map(Number) ?? [];
  return index && count ? { index, count } : null;
}

/** Whole probes are dealt out in turn, so that each probe's rate comes from one shard. */
export function shareOf(probes: Probe[], shard: Shard | null): Probe[] {
  if (!shard) return probes;
  const { index, count } = shard;
  if (index <= count && count <= probes.length)
    return probes.filter((_, place) => place % count === index - 1);
  throw new Failure(
    'config_error',
    `There is no shard ${index}/${count} of ${plural(probes.length, 'probe')}.`,
    'Count shards from 1, and use no more shards than probes.',
  );
}
