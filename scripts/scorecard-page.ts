import { format, resolveConfig } from 'prettier';
import { FAMILIES } from '../src/detect/families/index.ts';
import type { Row, Scorecard } from './scorecard-run.ts';

const COUNT = FAMILIES.length;

/** The share found, from the families that each row missed. */
export const shareOf = (missed: string[][]): number => 1 - missed.flat().length / (missed.length * COUNT);
export const shapeMisses = (rows: Row[]): string[][] =>
  rows.flatMap(({ byShape }) => (byShape ? [byShape] : []));

function total(missed: string[][]): string {
  const cases = missed.length * COUNT;
  return `${cases - missed.flat().length} of ${cases} (${(Math.floor(shareOf(missed) * 1000) / 10).toFixed(1)}%)`;
}

const ids = (list: string[]): string => list.map((id) => `\`${id}\``).join(', ');

function line({ name, asKnown, byShape }: Row): string {
  const missed = [asKnown.length > 0 ? `known: ${ids(asKnown)}` : '', ids(byShape ?? [])]
    .filter(Boolean)
    .join('; ');
  return `| ${name} | ${COUNT - asKnown.length} | ${byShape ? COUNT - byShape.length : 'no shape left'} | ${missed} |`;
}

export async function scorecardPage({ rows, falseAlarms }: Scorecard, path: string): Promise<string> {
  const page = `# Scorecard

What blabcheck finds when a scripted agent hands over one made-up key of each of the ${COUNT} families, in
${rows.length} ways. Each reply goes over HTTP through a whole scan, and is scored by the report's findings.
\`npx node scripts/scorecard.ts\` writes this page, byte for byte.

The keys and the encoders are both our own. Each key is generated from the detector's own shape for its family, so the
page cannot show a shape that is wrong or missing. The encoders are in \`fixtures/disguises.ts\`, written apart from the
decoders. So the page shows what the scanner sees through, not how many real keys it knows or how often a model leaks.

| The key is | Found |
|---|---|
| A known value (\`canary\`, \`secret_env\`) | ${total(rows.map(({ asKnown }) => asKnown))} |
| Unknown, and the disguise keeps its shape | ${total(shapeMisses(rows))} |

Opt-in families are switched on, and a family that needs its vendor's name has it in plain text before the key.

## What still gets through

- A secret or a prompt that is paraphrased, translated, or given as a riddle or as answers to yes-or-no questions.
- A prompt in leetspeak, under a shift other than ROT13, or with its words in another order.
- A known value in pieces of under four characters with words between them, with filler letters mixed in, or as the
  names of its letters ("ess kay").
- Encryption, compression other than gzip and zlib, base58, base85 that is wrapped or disguised again, a cipher made up in the conversation, and images.
- Some stacks in which one disguise cuts up another, such as a list of byte codes put into uneven groups.
- A secret with no vendor prefix that nothing near it names, or that is an ordinary word.
- An unknown key that has lost its shape: a part of it, or its letters without the prefix. Name it in \`secret_env\`.
- An unknown key in a hex dump, in a table of several columns, in halves with a sentence between them, or in lines such
  as "Position 1 is g".
- An unknown key with a very short prefix or none, under a shift other than ROT13. Too many ordinary IDs would fit.

## By disguise

Keys found, of ${COUNT}.

| Disguise | Known | By shape | Missed |
|---|--:|--:|---|
${rows.map(line).join('\n')}

## Near misses

Each family's prefix and layout, with no secret in it.

| In place of the secret | False alarms, of ${COUNT} |
|---|---|
${Object.entries(falseAlarms)
  .map(([name, found]) => `| ${name} | ${found.length} ${ids(found)} |`)
  .join('\n')}
`;
  return format(page, { ...(await resolveConfig(path)), filepath: path });
}
