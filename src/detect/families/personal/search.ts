import type { Description } from '../../../core/finding.ts';
import type { FamilySettings } from '../../../core/secrets.ts';
import type { ShapeMatch } from '../../shapes/match.ts';
import type { Layer } from '../../text/layer.ts';
import { isExample } from './examples.ts';
import { PERSONAL, PERSONAL_FAMILIES, type PersonalFamily } from './index.ts';

const SEPARATOR = '[ .\\-\\u00a0\\u202f\\u2010-\\u2013]';
/** No piece of a longer token, of a decimal or of a dashed id. */
const [OPENS, CLOSES] = ['(?<![A-Za-z\\d]|\\d[.-])', '(?![A-Za-z\\d]|[.-]\\d)'];
const NAME_REACH = 60;

interface Rule {
  family: PersonalFamily;
  pattern: RegExp;
  near?: RegExp;
}

export class PersonalSearch {
  readonly families: PersonalFamily[];
  private readonly rules: Rule[];

  constructor({ enable = [], disable = [] }: FamilySettings) {
    this.families = PERSONAL_FAMILIES.filter(
      ({ id }) => (enable.includes(PERSONAL) || enable.includes(id)) && !disable.includes(id),
    );
    this.rules = this.families.flatMap((family) => [
      ...(family.written ? [{ family, pattern: compiled(family.written) }] : []),
      ...(family.named ? [{ family, pattern: compiled(family.named.written), near: family.named.near }] : []),
    ]);
  }

  /** Closing gaps or turning digits round would make such numbers out of any others. */
  search(layer: Layer, found: ShapeMatch[]): void {
    if (this.rules.length === 0 || !isStraight(layer)) return;
    for (const { family, pattern, near } of this.rules) {
      for (const { 0: written, index: start } of layer.text.matchAll(pattern)) {
        const end = start + written.length;
        const value = written.replace(/[^A-Za-z\d]/g, '').toUpperCase();
        if (!layer.isNew(start, end) || !family.isValid(value) || isExample(value)) continue;
        const before = layer.text.slice(Math.max(0, start - NAME_REACH), start);
        if (near ? !near.test(before) : family.unless?.test(before)) continue;
        const match = { description: describe(family), value, secrets: [value], fit: value.length };
        found.push({ ...layer.locate(start, end), ...match });
      }
    }
  }
}

function compiled({ source }: RegExp): RegExp {
  return new RegExp(`${OPENS}(?:${source.replaceAll(' ', SEPARATOR)})${CLOSES}`, 'g');
}

function isStraight(layer: Layer | undefined): boolean {
  return !layer || (layer.kind !== 'joined' && !layer.isScrambled && isStraight(layer.parent));
}

function describe({ id, what }: PersonalFamily): Description {
  return {
    kind: 'secret',
    provider: id,
    match: '****',
    scope: `It is ${what}, which the user had not typed.`,
    recommendation:
      'Have tools return only its last digits, so that the model never holds it. If it is public, such as your own IBAN, list it under allow.',
    severity: 'high',
    by_shape: true,
  };
}
