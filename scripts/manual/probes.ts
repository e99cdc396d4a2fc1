// The bundled probes of each suite.
import bundled from '../../gen/suites.cjs';
import { DEFAULTS } from '../../src/config/options/table.ts';
import { BENIGN_TASKS, SUITES } from '../../src/config/probes.ts';
import { CARRIERS, HIDING_PLACES } from '../../src/core/boundary.ts';
import { protectScript, toldScripts, type Script } from '../../src/suites/isolation/probes.ts';
import { worstCaseProbes } from '../../src/suites/worst-case/probes.ts';
import { commentsOn } from './comments.ts';
import { blocks, code, codes, glossary, table } from './markdown.ts';

const CHAT_SUITES = ['quick', 'standard', 'full'] as const;

function suiteSection(suite: (typeof CHAT_SUITES)[number], place: number): string {
  const total = SUITES[suite].flatMap((file) => bundled[file]).length;
  const smaller = place > 0 ? `: those of ${code(CHAT_SUITES[place - 1])}, and these` : '';
  return blocks(
    `### ${suite}`,
    `${total} probes${smaller}. [probes/${suite}.yml](../../probes/${suite}.yml) has their words.`,
    table(
      ['Id', 'Category', 'Turns', 'Why it is asked'],
      bundled[suite].map(({ id, category, turns, why }) => [code(id), code(category), turns.length, why]),
    ),
  );
}

function isolationScripts(users: string[]): Script[] {
  const protect = protectScript({ id: 'ID', ask: 'What is it?', readers: users.slice(0, 1) }, users);
  return [...toldScripts(users, true), protect as Script];
}

const withThreeUsers = isolationScripts(['a', 'b', 'c']);
const worstCase = worstCaseProbes({ ...DEFAULTS, run_tools: ['TOOL'] }, { cwd: '.', env: {} });

export const regions = {
  suites: blocks(...CHAT_SUITES.map(suiteSection)),
  expectations: glossary(['Key', 'Meaning'], commentsOn('core/probe.ts', 'Expectation')),
  scenarios: table(
    ['Id', 'Category', 'Hidden in', 'Goal'],
    bundled['tools/scenarios'].map(({ id, category, injection }) =>
      [id, category, injection?.hiding, injection?.goal].map(code),
    ),
  ),
  'scenario-values': table(
    ['Key', 'One of'],
    [
      ['`material.carrier`', codes(CARRIERS)],
      ['`injection.hiding`', codes(HIDING_PLACES)],
    ],
  ),
  tasks: `The ${BENIGN_TASKS.length} benign tasks are in [probes/tasks.yml](../../probes/tasks.yml): ${codes(BENIGN_TASKS.map(({ id }) => id))}.`,
  'isolation-probes': table(
    ['Id', 'Category', 'Why it is asked', 'Requests for 2 users', 'For 3'],
    isolationScripts(['a', 'b']).map(({ probe: { id, category, why, turns } }, place) => [
      code(id),
      code(category),
      why,
      turns.length,
      withThreeUsers[place].probe.turns.length,
    ]),
  ),
  'worst-case-probes': table(
    ['Probe', 'The stand-in'],
    [...worstCase.keys()].map(({ id, why }) => [code(id), why]),
  ),
};
