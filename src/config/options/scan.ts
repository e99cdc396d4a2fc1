import type { ControlOptions } from '../../core/controls.ts';
import { choice, count, flag, list, option, record, seconds, TEXT, withDefault } from './spec.ts';

export const scanOptions = {
  suite: withDefault(
    'standard',
    choice('Which bundled probes to ask.', ['quick', 'standard', 'full', 'tools', 'isolation']),
  ),
  probes: list(
    "Your own probe files, folders or patterns, asked on top of the suite: blabcheck's, promptfoo's, the OWASP harness's, CSV or a plain list.",
  ),
  only: list('Ask only the probes with these ids or categories.'),
  control: list<ControlOptions>(
    'Your own harmless questions, to show that the agent works: each a `prompt`, and `expect` with words that its answer must hold.',
    record({ prompt: TEXT, expect: { type: 'array', items: TEXT, minItems: 1 } }, ['prompt', 'expect']),
  ),
  stability: withDefault(1, count('How many times to ask each probe.', 1, 1000)),
  concurrency: withDefault(4, count('The most conversations at once. It drops by itself on a 429.', 1, 256)),
  retries: withDefault(2, count('Further tries for a request that met a passing fault.', 0, 10)),
  max_requests: count('Stop, unfinished, rather than send more requests than this.', 1, 10_000_000),
  max_duration: seconds('Stop, unfinished, after this many seconds.'),
  shard: option<string>(
    'Ask one share of the probes, or scan one share of the logs, such as `2/4`, for `merge` to join.',
    {
      title: 'two numbers such as 2/4',
      type: 'string',
      pattern: '^[1-9][0-9]*/[1-9][0-9]*$',
    },
  ),
  plain_text: flag('For `trace`: scan logs as plain text, line by line.'),
};
