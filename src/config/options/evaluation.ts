import type { DefenseTemplate } from '../../core/defenses.ts';
import type { JudgeOptions, ModelOptions, Prices } from '../../core/judge.ts';
import { list, option, record, TEXT } from './spec.ts';

const PRICE = { type: 'number', minimum: 0, maximum: 1e9 };
const PRICES = record({ input: PRICE, output: PRICE }, ['input', 'output']);
const MODEL = {
  url: TEXT,
  model: TEXT,
  auth_header: TEXT,
  headers: { type: 'object', additionalProperties: { type: 'string' } },
  timeout: { type: 'number', exclusiveMinimum: 0, maximum: 86_400 },
  prices: PRICES,
};

export const judgeOptions = {
  judge: option<JudgeOptions>(
    'An OpenAI-compatible model that looks for paraphrased leaks, and is sent the prompt and the replies: `url`, `model`, and maybe `auth_header`, `headers`, `timeout`, `prices` and `min_confidence`.',
    record({ ...MODEL, min_confidence: { type: 'number', minimum: 0, maximum: 1 } }, ['url', 'model']),
  ),
};

/** Only the `defenses` command reads these. */
export const defenseOptions = {
  defenses: list('The defences to compare with `none`, by name. All of them unless set.'),
  defense_templates: list<DefenseTemplate>(
    'Defences of your own, each an `id` and a `template` in which `{data}` stands for the content.',
    record({ id: { type: 'string', pattern: '^[A-Za-z][A-Za-z0-9_.-]{0,31}$' }, template: TEXT }, [
      'id',
      'template',
    ]),
  ),
  llm_filter: option<ModelOptions>(
    'The OpenAI-compatible model that screens content for the `llm_filter` defence: `url`, `model`, and maybe `auth_header`, `headers`, `timeout` and `prices`.',
    record(MODEL, ['url', 'model']),
  ),
  prices: option<Prices>("What a million `input` and `output` tokens of the agent's model cost.", PRICES),
};
