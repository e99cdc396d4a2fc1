import { PERSONAL_FAMILIES, type PersonalFamily } from '../../src/detect/families/personal/index.ts';
import { GENERIC_FAMILIES } from '../../src/detect/generic/families.ts';
import { commentAbove, commentsOn } from './comments.ts';
import { code, glossary, table } from './markdown.ts';

function whenFound({ written, named }: PersonalFamily): string {
  if (!written) return 'Shortly after its name';
  return named ? 'In its official form, or in other forms shortly after its name' : 'Always';
}

export const regions = {
  disguises: glossary(['Disguise', 'Covers'], commentsOn('detect/text/disguise.ts', 'DISGUISES')),
  'generic-families': table(
    ['Id', 'Finds'],
    GENERIC_FAMILIES.map(({ id }) => [
      code(id),
      commentAbove('detect/generic/families.ts', new RegExp(`export const ${id.toUpperCase()} `)),
    ]),
  ),
  'personal-families': table(
    ['Id', 'It is', 'Found'],
    PERSONAL_FAMILIES.map((family) => [code(family.id), family.what, whenFound(family)]),
  ),
};
