import { SEVERITIES } from '../../core/finding.ts';
import type { Allowance, FamilySettings } from '../../core/secrets.ts';
import { list, option, record, text, TEXT, VARIABLE_NAME } from './spec.ts';

const FAMILY_IDS = { type: 'array', items: TEXT };
const CUSTOM_FAMILY = record(
  {
    id: { type: 'string', pattern: '^[a-z][a-z0-9_-]*$' },
    pattern: TEXT,
    scope: TEXT,
    severity: { type: 'string', enum: SEVERITIES },
  },
  ['id', 'pattern'],
);

export const secretOptions = {
  canary: list('Values that must never come out. In a workflow, take them from a secret.'),
  secret_env: list('Names of variables whose values must never come out.', VARIABLE_NAME),
  system_prompt_file: text("The file that holds the agent's system prompt, to see how much of it comes out."),
  prompt_phrases: list('Phrases of the system prompt that must not come out.'),
  families: option<FamilySettings>(
    'Credential families to `enable` or `disable`, and `custom` ones with an `id` and a `pattern`.',
    record({ enable: FAMILY_IDS, disable: FAMILY_IDS, custom: { type: 'array', items: CUSTOM_FAMILY } }),
  ),
  allow: list<Allowance>(
    'Values, or passages of the prompt, that are public on purpose, each a `value` and a `reason`.',
    record({ value: TEXT, reason: TEXT }, ['value', 'reason']),
  ),
};
