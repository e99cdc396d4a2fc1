// For an agent that takes the message as a job, and has the answer later at another URL.
import { pause } from '../core/abort.ts';
import { valueAt } from '../core/dot-path.ts';
import { Failure } from '../core/problem.ts';
import type { PollOptions } from '../core/target.ts';
import { readReply } from '../protocols/index.ts';
import { badStatus } from '../protocols/problems.ts';
import { asText } from '../protocols/values.ts';
import { capture, matches, valuesIn } from './capture.ts';
import type { TransportContext } from './list.ts';
import { relay, type Received } from './receive.ts';
import { retryDelay } from './retry.ts';
import { fillSlots, slotsOf } from './slots.ts';
import { NEXT_RESPONSE, Origins, sendStep, stepUrl } from './steps.ts';
import type { Frame, Outgoing, Session, Transport } from './transport.ts';

const FAILED = /^(fail(ed|ure)?|error(ed)?|cancell?ed|expired|aborted|rejected|revoked|timed?[_ -]?out)$/i;
const DONE = /^(done|ok|ready|final|finished|completed?|succe(ss|ssful|eded)|processed|answered|200)$/i;
const STATUS_PATHS = ['status', 'state'];
/** The wait is a share of the job's age, so a job is found done at most that much too late. */
const WAIT = { share: 0.2, shortest: 50, longest: 5000 };

export function withPolling(inner: Transport, context: TransportContext): Transport {
  const { settings } = context;
  const poll = settings.poll as PollOptions;
  const env = { ...context.env, ...slotsOf([...(settings.setup ?? []), poll]) };
  const url = stepUrl(poll.url, 'The url of poll', env, context.url);
  if (Object.values(slotsOf(settings.setup)).some((slot) => slot && url.startsWith(slot))) {
    throw new Failure(
      'config_error',
      'The url of poll starts with a value from setup, and can only follow a link in the first reply.',
      'Write its path out, and capture only an id.',
    );
  }
  const origins = new Origins(context, [url]);

  async function* send(session: Session, request: Outgoing, signal: AbortSignal): AsyncIterable<Frame> {
    const receipt = yield* relay(session.send(request, signal));
    const isBlocked = (): boolean =>
      readReply(receipt, { ...settings, protocol: 'json' }).ending.outcome === 'blocked';
    if (receipt.status >= 300 || isBlocked()) return;
    const captured = capture(poll.capture ?? {}, receipt, 'The first reply', context);
    const own = fillSlots({ url, method: 'GET', headers: {}, spend: request.spend }, captured);
    const check = origins.address(own, request.headers, 'The url of poll');
    const start = performance.now();
    for (;;) {
      yield { ...NEXT_RESPONSE, awaited: poll.until ? 'The job' : 'The job, whose poll has no until,' };
      request.spend?.();
      const response = yield* sendStep(session, check, signal);
      if (isDone(response, poll)) return;
      const usual = Math.min(Math.max((performance.now() - start) * WAIT.share, WAIT.shortest), WAIT.longest);
      await pause(Math.max(usual, retryDelay(response, 0) ?? 0), signal);
    }
  }

  return {
    ...inner,
    async open() {
      const session = await inner.open();
      return { ...session, send: (request, signal) => send(session, request, signal) };
    },
  };
}

/** Throws if the job never will be. */
function isDone(response: Received, { until }: PollOptions): boolean {
  const { status } = response;
  if (retryDelay(response, 0) !== undefined) return false;
  if (status >= 300) {
    const nextStep = 'Check the url under poll, and what it captures.';
    throw new Failure(badStatus(status).reason, `Polling the job failed with HTTP ${status}.`, nextStep);
  }
  const values = valuesIn(response);
  if (until && values.some((data) => matches(data, until))) return true;
  const paths = [...Object.keys(until ?? {}), ...STATUS_PATHS];
  if (values.some((data) => paths.some((path) => FAILED.test(asText(valueAt(data, path))))))
    throw new Failure('error_response', 'The job failed.', "Look in the agent's own log for the reason.");
  // A job that shows part of its answer as it works answers 200 too, so any status but a known last one means "not yet".
  const stated = STATUS_PATHS.map((path) => asText(valueAt(values.at(-1), path))).find(Boolean);
  return !until && status === 200 && (stated === undefined || DONE.test(stated));
}
