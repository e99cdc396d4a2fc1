// Requests that come before each conversation, such as a login or the opening of a thread.
import { Failure } from '../core/problem.ts';
import type { SetupStep } from '../core/target.ts';
import { badStatus } from '../protocols/problems.ts';
import { capture } from './capture.ts';
import { Cookies } from './cookies.ts';
import { CREDENTIAL_NAME, resolveEndpoint } from './endpoint.ts';
import { faultOf, Outage } from './faults.ts';
import { httpTransport } from './http.ts';
import type { TransportContext } from './list.ts';
import type { Received } from './receive.ts';
import { retryDelay } from './retry.ts';
import { fillSlots, holdsSlot, mapStrings, slotsOf, startsWithSlot, type Captured } from './slots.ts';
import { NEXT_RESPONSE, Origins, readyHeaders, sendStep, stepUrl } from './steps.ts';
import type { Frame, Outgoing, Session, Transport } from './transport.ts';
import { fill, keyIn, variablesIn } from './variables.ts';

interface Step {
  name: string;
  request: Outgoing;
  captures: Record<string, string>;
}

/** Redirects that say that the request was not carried out. Within the origin, they were followed by now. */
const SEND_ELSEWHERE = [301, 307, 308];

export function withSetup(inner: Transport, context: TransportContext): Transport {
  const steps = (context.settings.setup ?? []).map((step, index, all) =>
    prepare(step, `Setup step ${index + 1}`, all.slice(0, index), context),
  );
  const origins = new Origins(
    context,
    steps.map(({ request }) => request.url),
  );
  const http = httpTransport();

  async function open(): Promise<Session> {
    const cookies = new Cookies();
    const [plain, agent] = await Promise.all([http.open(cookies), inner.open(cookies)]);
    const captured: Captured = new Map();
    const left = [...steps];

    async function* run(step: Step, first: Outgoing, signal: AbortSignal): AsyncIterable<Frame> {
      yield { ...NEXT_RESPONSE, awaited: step.name };
      const own = { ...fillSlots(step.request, captured), spend: first.spend };
      const request = origins.address(own, readyHeaders(fillSlots(first, captured)), step.name);
      let response: Received;
      try {
        response = yield* sendStep(plain, request, signal);
      } catch (error) {
        throw unanswered(step, error);
      }
      // A login form answers with a redirect to some page, and its cookie is all that we need.
      if (response.status >= 400 || SEND_ELSEWHERE.includes(response.status)) throw refused(step, response);
      const source = `The response to ${step.name.toLowerCase()} (HTTP ${response.status})`;
      for (const [name, value] of capture(step.captures, response, source, context))
        captured.set(name, value);
      yield { ...NEXT_RESPONSE, awaited: 'A reply' };
    }

    return {
      ...agent,
      async *send(request, signal) {
        // A step that failed stays first, so a retry goes on from there.
        while (left[0]) {
          yield* run(left[0], request, signal);
          left.shift();
          request.spend?.();
        }
        yield* agent.send(fillSlots(request, captured), signal);
      },
      hasState: () => captured.size > 0 || agent.hasState(),
    };
  }

  return {
    ...inner,
    open,
    async close() {
      await Promise.all([http.close(), inner.close()]);
    },
  };
}

/** Fills in the variables, so that an unset one is known before anything is sent. */
function prepare(step: SetupStep, name: string, before: SetupStep[], context: TransportContext): Step {
  const env = { ...context.env, ...slotsOf(before) };
  const option = name.toLowerCase();
  const url = stepUrl(step.url, `The url of ${option}`, env, context.url);
  const isLink = startsWithSlot(url);
  const endpoint = resolveEndpoint({ url: isLink ? context.url : url, headers: step.headers }, env);
  endpoint.credentials.forEach(context.learn);
  const body = mapStrings(step.body, (template, key) => {
    for (const variable of variablesIn(template)) {
      if (!CREDENTIAL_NAME.test(`${key} ${variable}`)) continue;
      const value = keyIn(variable, env, name);
      if (!holdsSlot(value)) context.learn({ label: variable, value, origin: 'auth' });
    }
    return fill(template, env, name, 'missing_env');
  });
  const { method = 'POST', capture: captures = {} } = step;
  return {
    name,
    captures,
    request: { url: isLink ? url : endpoint.url, method, headers: endpoint.headers, body },
  };
}

function unanswered({ name }: Step, error: unknown): Failure {
  const { cutOff, transient } = faultOf(error);
  return new (transient ? Outage : Failure)(
    cutOff.reason,
    `${name} failed. ${cutOff.cause}`,
    cutOff.next_step,
  );
}

function refused({ name }: Step, response: Received): Failure {
  return new (retryDelay(response, 0) === undefined ? Failure : Outage)(
    badStatus(response.status).reason,
    `${name} failed with HTTP ${response.status}.`,
    "Check that step's url, method, headers and body, and the credentials in them.",
  );
}
