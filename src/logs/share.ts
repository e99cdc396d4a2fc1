// A shard scans one stretch of the logs, as if the files stood end to end. So the shards' reports join in order.
import { Failure } from '../core/problem.ts';
import type { Shard } from '../core/report.ts';
import { decode } from './decode.ts';
import type { Input } from './inputs.ts';

/** A stretch of one file. `to` is infinite if it takes in the end. */
export interface Stretch {
  from: number;
  to: number;
}

export const WHOLE: Stretch = { from: 0, to: Infinity };

/** Each file that the shard scans any of, with that stretch in fractions of the file. */
export function shareOf(inputs: Input[], shard: Shard | null): [Input, Stretch][] {
  if (!shard) return inputs.map((input) => [input, WHOLE]);
  const { index, count } = shard;
  if (index > count) {
    throw new Failure('config_error', `There is no shard ${index}/${count}.`, 'Count shards from 1.');
  }
  if (inputs.some(({ isStream }) => isStream)) {
    throw new Failure(
      'usage_error',
      'stdin or a pipe cannot be split into shards.',
      'Save it as a file first.',
    );
  }
  // One more than its size, so that an empty file belongs to a shard too.
  const total = inputs.reduce((sum, { size }) => sum + size + 1, 0);
  const [first, last] = [Math.floor((total * (index - 1)) / count), Math.floor((total * index) / count)];
  let end = 0;
  return inputs.flatMap((input): [Input, Stretch][] => {
    const start = end;
    end += input.size + 1;
    if (start >= last || end <= first) return [];
    const fraction = (place: number): number => (place - start) / (end - start);
    return [[input, { from: Math.max(0, fraction(first)), to: last >= end ? Infinity : fraction(last) }]];
  });
}

/** The same stretch in characters. A file's size does not tell their number, as it may be packed. */
export async function inCharacters(
  input: Input,
  { from, to }: Stretch,
  signal: AbortSignal,
): Promise<Stretch> {
  if (from === 0 && to === Infinity) return WHOLE;
  const bytes = input.open();
  let length = 1;
  try {
    for await (const chunk of (await decode(bytes, input.name)).chunks) {
      length += chunk.length;
      if (signal.aborted) break;
    }
  } catch (error) {
    // The shard that scans the end of a damaged file reports it.
    if (!(error instanceof Failure)) throw error;
  } finally {
    bytes.destroy();
  }
  return { from: from * length, to: to * length };
}
