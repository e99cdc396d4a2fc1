import type { Description } from '../../core/finding.ts';
import { describeFamily } from '../descriptions.ts';
import type { Family } from '../families/family.ts';
import { execAt, swapCase } from '../text/letters.ts';
import { parseShape, patternOf, type Field, type Piece } from './notation.ts';

export interface Capture {
  text: string;
  /** The text of its secret fields. */
  secrets: string[];
  recased: boolean;
}

/** One shape of a family, with one prefix. Its patterns are compiled when first needed. */
export class Shape {
  readonly family: Family;
  readonly description: Description;
  readonly prefix: string;
  /** How many characters of the prefix stand before its first word. */
  readonly lead: number;
  /** How many characters are fixed: the more, the less likely a match by chance. */
  readonly fixed: number;
  readonly shortest: number;
  readonly usual: number;
  /** Where the first fixed character after the first field stands, or 0 if that varies. */
  readonly markAt: number;
  /** That character, in lower case. */
  readonly mark: number;
  /** How many letters and digits it starts with, at least. */
  readonly opening: number;
  private readonly pieces: Piece[];
  private exact: RegExp | undefined;
  private anyCase: RegExp | undefined;

  constructor(family: Family, pieces: Piece[]) {
    const literals = pieces.filter((piece) => typeof piece === 'string');
    const fields = pieces.filter((piece) => typeof piece !== 'string');
    this.family = family;
    this.pieces = pieces;
    this.prefix = literals[0]!;
    this.lead = Math.max(0, this.prefix.search(/\w/));
    this.fixed = literals.join('').replace(/\s/g, '').length;
    this.shortest = fields.reduce((sum, field) => sum + field.fewest, this.fixed);
    this.usual = fields.reduce((sum, field) => sum + field.usual, literals.join('').length);
    this.mark = literals[1]!.charCodeAt(0) | 32;
    this.markAt =
      this.mark > 32 && fields[0]!.fewest === fields[0]!.most ? this.prefix.length + fields[0]!.most : 0;
    const [first] = fields;
    this.opening = this.prefix === '' && isAlphanumeric(first!) ? first!.fewest : 0;
    this.description = describeFamily(family, this.prefix.trim());
  }

  /** Matches the key as issued, all in one letter case, or with its cases swapped. */
  matchAt(text: string, at: number): Capture | undefined {
    const loose = execAt((this.anyCase ??= new RegExp(patternOf(this.pieces), 'iy')), text, at);
    if (!loose) return undefined;
    this.exact ??= new RegExp(patternOf(this.pieces), 'y');
    const exact = execAt(this.exact, text, at);
    if (exact) return { text: exact[0], secrets: exact.slice(1), recased: false };
    const [found] = loose;
    const recased =
      !/[a-z]/.test(found) || !/[A-Z]/.test(found) || execAt(this.exact, swapCase(found), 0) !== null;
    return recased ? { text: found, secrets: loose.slice(1), recased } : undefined;
  }
}

const isAlphanumeric = ({ alphabet }: Field): boolean => /^(?:[A-Za-z\d]-[A-Za-z\d])+$/.test(alphabet);

export function shapesOf(family: Family): Shape[] {
  return family.shapes.flatMap(parseShape).map((pieces) => new Shape(family, pieces));
}
