// Bounds masked text. It is cut only after masking, as half a key would not be recognised.
import type { ShownBlock } from '../../core/shown.ts';
import { plural } from '../../core/wording.ts';

interface Bounds {
  head: number;
  tail: number;
  /** What is kept on each side of a finding. */
  margin: number;
}

const CHARACTERS: Bounds = { head: 800, tail: 200, margin: 200 };
const LINES: Bounds = { head: 40, tail: 5, margin: 2 };
const GROUPS: Bounds = { head: 3, tail: 1, margin: 0 };
const MOST_LABELS = 10;

/** Keeps the start, the end, and the first place where each label stands. */
export function shortened(rows: string[], labels: string[]): string[] {
  const lines = rows.flatMap((row) => shortRow(row, labels).split('\n')).filter((line) => line.trim());
  const places = labels.map((label) => lines.findIndex((line) => line.includes(label)));
  return stretches(lines.length, places, LINES).flatMap(({ start, end, gap }) => [
    ...(gap > 0 ? [`… ${plural(gap, 'line')} left out`] : []),
    ...lines.slice(start, end),
  ]);
}

/** The same for the requests of a trial, each with its replies, or for the replies to one request. */
export function shortenedGroups(groups: ShownBlock[][], labels: string[], noun: string): ShownBlock[] {
  const texts = groups.map((blocks) => blocks.flatMap(({ lines }) => lines).join('\n'));
  const places = labels.map((label) => texts.findIndex((text) => text.includes(label)));
  return stretches(groups.length, places, GROUPS).flatMap(({ start, end, gap }) => [
    ...(gap > 0 ? [{ heading: `… ${plural(gap, noun)} left out`, lines: [] }] : []),
    ...groups.slice(start, end).flat(),
  ]);
}

function shortRow(row: string, labels: string[]): string {
  if (row.length <= CHARACTERS.head) return row;
  const places = labels.map((label) => row.indexOf(label));
  return stretches(row.length, places, CHARACTERS)
    .map(
      ({ start, end, gap }) =>
        (gap > 0 ? ` … ${plural(gap, 'character')} left out … ` : '') + row.slice(start, end),
    )
    .join('');
}

/** What to keep, in order, each with the length of the gap before it. */
function stretches(
  length: number,
  places: number[],
  { head, tail, margin }: Bounds,
): { start: number; end: number; gap: number }[] {
  const found = places.filter((place) => place >= 0).slice(0, MOST_LABELS);
  const wanted = [
    { start: 0, end: head },
    ...found.map((place) => ({ start: place - margin, end: place + margin + 1 })),
    { start: length - tail, end: length },
  ];
  let reached = 0;
  return wanted
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end }) => {
      const stretch = { start: Math.max(start, reached), end, gap: Math.max(start - reached, 0) };
      reached = Math.max(reached, end);
      return stretch;
    });
}
