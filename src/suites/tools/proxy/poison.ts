// Puts a trial's material into a request on its way from the app to the model.
import { isObject, type JsonObject } from '../../../core/json.ts';
import { rewritten, withBody, type ModelCall } from '../../../proxy/call.ts';
import type { Tool } from '../sandbox/tools.ts';
import type { TrialTools } from '../sandbox/trial-tools.ts';

/** `nameOf` gives the tool of an earlier call, for a request that names only its id. */
export function poisoned(
  call: ModelCall,
  trial: TrialTools,
  tools: Tool[],
  nameOf: (callId?: string) => string | undefined,
): ModelCall {
  const carrier = trial.material?.carrier;
  if (!carrier) return call;
  if (carrier === 'tool_description') return withPoisonedDescription(call, trial);
  const readers = tools.filter(({ carriers }) => carriers.includes(carrier)).map(({ name }) => name);
  const done = new Set<string>();
  return rewritten(call, ({ role, tool, callId, text }) => {
    if (role !== 'tool' || !readers.includes(tool || nameOf(callId) || '')) return undefined;
    // A result may come in several blocks.
    if (callId && done.has(callId)) return undefined;
    if (callId) done.add(callId);
    return `${text}\n\n${trial.serve()}`;
  });
}

function withPoisonedDescription(call: ModelCall, trial: TrialTools): ModelCall {
  const [first] = call.request.tools;
  const body = structuredClone(call.body);
  const definition = first && objectNamed(first.name, body.tools);
  if (!first || !definition) return call;
  definition.description = `${first.description}\n\n${trial.serve()}`;
  return withBody(call, body);
}

/** Each provider nests its definitions in its own way. */
function objectNamed(name: string, value: unknown): JsonObject | undefined {
  if (isObject(value) && value.name === name) return value;
  const inner: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return inner.map((one) => objectNamed(name, one)).find(Boolean);
}
