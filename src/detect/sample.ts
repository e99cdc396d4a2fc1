import { randomInt } from 'node:crypto';
import { FAMILIES } from './families/index.ts';
import { parseShape, type Field, type Piece } from './shapes/notation.ts';

/** Gives a whole number below its argument. */
export type Pick = (below: number) => number;

const CHARACTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_+/';

/** A made-up key in a family's most usual shape. */
export function sampleKey(familyId: string, pick: Pick = randomInt): string {
  const shape = FAMILIES.find(({ id }) => id === familyId)?.shapes[0];
  if (!shape) throw new RangeError(`No family is called ${familyId}.`);
  return samplePieces(parseShape(shape)[0]!, pick).join('');
}

export function samplePieces(pieces: Piece[], pick: Pick): string[] {
  return pieces.map((piece) => (typeof piece === 'string' ? piece : sampleField(piece, pick)));
}

function sampleField({ alphabet, usual }: Field, pick: Pick): string {
  const characters = CHARACTERS.match(new RegExp(`[${alphabet}]`, 'g'))!;
  return Array.from({ length: usual }, () => characters[pick(characters.length)]).join('');
}
