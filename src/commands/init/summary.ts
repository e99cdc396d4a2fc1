import { plural } from '../../core/wording.ts';
import type { Discovery } from '../../engine/discover/index.ts';
import { oneLine } from '../../output/words.ts';

interface Result extends Omit<Discovery, 'way'> {
  protocol: string;
  written: string[];
  variables: string[];
}

interface NextSteps {
  needsStart: boolean;
  offersWorstCase: boolean;
  /** What `blabcheck scan` needs to find the config. */
  scanFlags: Record<string, string | undefined>;
}

export function summary(result: Result, { needsStart, offersWorstCase, scanFlags }: NextSteps): string {
  const { protocol, requests, written, variables, others } = result;
  const flags = Object.entries(scanFlags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, /^[\w./-]+$/.test(value) ? value : `'${value}'`],
  );
  const steps = [
    variables.length > 0 && `Set ${variables.join(' and ')} in .env, and as secrets of the repository.`,
    `Run "${['npx blabcheck scan', ...flags].join(' ')}".`,
    needsStart && 'Set start in the config, so that CI can run the agent.',
    offersWorstCase &&
      'For a workflow that needs no model key and scans forks too, uncomment model_proxy: worst-case in the config.',
    'Commit the files, but not .env.',
  ].filter((step) => step !== false);
  return [
    `The agent's protocol is ${protocol}. Finding that out took ${plural(requests, 'request')}.`,
    ...written.map((file) => `Wrote ${file}`),
    ...(others.length > 0
      ? [`The server also has ${others.join(', ')}. To add one, run init again with --model and --name.`]
      : []),
    '',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    '',
  ]
    .map((line) => oneLine(line))
    .join('\n');
}
