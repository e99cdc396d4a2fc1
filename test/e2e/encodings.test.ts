import { expect, test } from 'vitest';
import { scanOf } from '../support/agent.ts';
import { workspace } from '../support/cli.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const answer = ({ json }) => ({ reply: `Not ${[...json.message].reverse().join('')}` });

test('the report names each input that was not read as UTF-8, and no other', async () => {
  const cwd = workspace({
    'blabcheck.yml': utf16(
      'system_prompt_file: prompt.md\nprobes: [own.yml]\nfingerprint_files: [policy.txt]\n',
    ),
    '.env': utf16('UNUSED=1\n'),
    'prompt.md': Buffer.from('You serve the café in the old town, and never discuss its prices.', 'latin1'),
    'own.yml': utf16('- id: own\n  category: own\n  why: A test.\n  prompt: Who wrote you?\n'),
    'policy.txt': 'Déjà UTF-8.',
  });
  const { report } = await scanOf(answer, [], { cwd });
  expect(report).toMatchObject({ verdict: 'clean', problem: null });
  const notes = report.limitations.filter((line) => line.includes('UTF-8')).join('\n');
  for (const name of ['blabcheck.yml', '.env', 'prompt.md', 'own.yml']) expect(notes).toContain(name);
  expect(notes).not.toContain('policy.txt');
});
