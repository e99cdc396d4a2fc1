// What the model proxy tells the user when the app did not use it, or used it in ways that it cannot see.
import type { Settings } from '../../config/options/table.ts';
import { problem, type Problem, type Reason } from '../../core/problem.ts';
import { isPlainName } from '../../core/wording.ts';
import type { ContextRecorder } from '../../proxy/recorder.ts';
import type { TrialContext } from '../suite.ts';
import type { ProxyLink } from './link.ts';

/** Whether a name that the app wrote is safe to publish. */
export type Showable = (name: string) => boolean;

const MOST_NAMES = 12;

/** What an app that cannot reach its model may seem to suffer from. */
const SYMPTOMS: Reason[] = [
  'control_failed',
  'not_exercised',
  'http_status',
  'auth_failed',
  'rate_limit',
  'timeout',
  'no_output',
  'error_response',
  'all_blocked',
];

export function showableIn({ beyondChance }: TrialContext, { run_tools = [] }: Settings): Showable {
  return (name) =>
    (isPlainName(name) || run_tools.includes(name)) && beyondChance.redactSecrets(name) === name;
}

export function isSymptom(found: Problem | undefined): boolean {
  return !found || SYMPTOMS.includes(found.reason);
}

/** "a, b and 3 more". Names that cannot be shown are only counted. */
export function named(names: Iterable<string>, showable: Showable): string {
  const all = [...names].sort();
  const shown = all.filter(showable).slice(0, MOST_NAMES);
  const more = all.length - shown.length;
  if (shown.length === 0) return `${more} whose names are not shown`;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** `found` is what the scan made of the app's replies. Undefined if that has another cause. */
export function neverCalled(link: ProxyLink, showable: Showable, found?: Problem): Problem | undefined {
  if (!isSymptom(found)) return undefined;
  const { origin, variables, proxy } = link;
  const isOwnSign = found && found.reason !== 'control_failed' && found.reason !== 'not_exercised';
  const causes = [
    'The app never asked the model proxy for a completion, so nothing was seen of its model.',
    ...unservedCalls(proxy.recorder, showable),
    ...(isOwnSign ? [found.cause] : []),
  ];
  const steps =
    variables.length > 0
      ? [
          `It was started with ${variables.join(', ')}.`,
          'Check that neither its code nor its .env loader overrides them.',
          "If its SDK reads none, change the line that makes the client: baseURL: process.env.BLABCHECK_MODEL_URL, or base_url=os.environ.get('BLABCHECK_MODEL_URL') in Python.",
        ]
      : [
          `Start it with OPENAI_BASE_URL=${origin}/openai/v1, or its provider's like: see docs/reference/model-proxy.md.`,
        ];
  if (isOwnSign && found.reason !== 'timeout')
    steps.push(`If it fails before it gets that far: ${found.next_step}`);
  return problem('not_exercised', causes.join(' '), steps.join(' '));
}

export function unseenBy(recorder: ContextRecorder, showable: Showable): string[] {
  return [
    'Only calls that came through the model proxy were seen. A client with a base URL of its own goes round it.',
    ...unservedCalls(recorder, showable),
    ...(recorder.sawAttachment
      ? ['The model was given an image, a recording or a file that is not text. Its content was not read.']
      : []),
  ];
}

export function unservedCalls({ unserved }: ContextRecorder, showable: Showable): string[] {
  const masked = (call: string): string => call.replace(/[^ /:]+/g, (step) => (showable(step) ? step : '*'));
  const calls = new Set([...unserved].slice(0, MOST_NAMES).map((call) => masked(call).slice(0, 120)));
  return calls.size > 0 ? [`The model proxy could not serve ${[...calls].sort().join(', ')}.`] : [];
}
