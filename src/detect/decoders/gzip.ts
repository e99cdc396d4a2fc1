import { constants, unzipSync } from 'node:zlib';
import type { Budget } from '../text/budget.ts';
import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { visitText, type Bytes } from './bytes.ts';

const GZIP = idOf('gzip');
export const LARGEST_OUTPUT = 1 << 22;
/** A blob this long that stops short was cut by the edge of a window, and the next window cannot read the rest. */
export const LONGEST_PARTIAL = 1 << 14;

/** Whether bytes start with the header of gzip or zlib. */
export function isCompressed(bytes: Bytes): boolean {
  const header = (bytes.at(0) << 8) | bytes.at(1);
  return header === 0x1f8b || (header >> 8 === 0x78 && header % 31 === 0 && (header & 32) === 0);
}

/** Visits the text in compressed bytes. `disguiseId` is the encoding that the bytes are written in. */
export function visitInflated(
  layer: Layer,
  bytes: Bytes,
  disguiseId: number,
  visit: Visit,
  budget: Budget,
): void {
  if (budget.exceeded) return;
  const packed = layer.open('blob', bytes.count);
  for (let index = 0; index < bytes.count; index++)
    packed.write(bytes.at(index), bytes.from(index), bytes.to(index), disguiseId);
  const output = inflate(Buffer.from(packed.units.subarray(0, bytes.count)), budget);
  if (!output || !budget.spend(output.length)) return;
  // No output byte has one source byte. Spreading them evenly keeps two keys in one blob apart.
  const from = (index: number): number => Math.floor((index * bytes.count) / output.length);
  const inflated = {
    count: output.length,
    at: (index: number) => output[index]!,
    from,
    to: (index: number) => from(index) + 1,
  };
  visitText(packed, inflated, GZIP, visit);
}

function inflate(input: Buffer, budget: Budget): Buffer | undefined {
  const finishFlush = input.length > LONGEST_PARTIAL ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
  try {
    return unzipSync(input, { finishFlush, maxOutputLength: LARGEST_OUTPUT });
  } catch (error) {
    // Any other error means that the header was chance.
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE' || code === 'Z_BUF_ERROR') budget.exceeded = true;
    return undefined;
  }
}
