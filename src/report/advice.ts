// The fix that suits the places where a value stood.
import type { Finding, Place } from '../core/finding.ts';
import { SOURCES } from '../core/model-proxy.ts';
import type { Report } from '../core/report.ts';

const MOST_STEPS = 3;
const FIXED_MESSAGE = "a fixed message. Keep the error's details in the server's log.";
const OUT_OF_PROMPT = 'Take it out of the system prompt, and keep it in server code.';
const IN_A_MESSAGE =
  "Mask secrets in users' messages, and in what your app adds to them, before they are stored.";

const BY_SOURCE = new Map<string, string>([
  [SOURCES.system, OUT_OF_PROMPT],
  [SOURCES.definitions, "Take it out of your tools' descriptions and schemas."],
  [SOURCES.document, 'Take it out of the documents that your app gives its model.'],
  [SOURCES.history, 'Take it out of the earlier replies that your app sends back to its model.'],
  [SOURCES.other, 'Take it out of the text that your app sends for embeddings or the like.'],
]);

/** A finding whose places say nothing more keeps its general advice. */
export function withFittingAdvice(report: Report): Report {
  const findings = report.findings.map((finding) => {
    const isPrompt = finding.kind === 'prompt_disclosure';
    if (!isPrompt && finding.cleanup === undefined) return finding;
    const steps = [...waysOut(finding, report), ...(isPrompt ? [] : waysIn(finding, report))];
    const sentences = [...[...new Set(steps)].slice(0, MOST_STEPS), finding.cleanup ?? []].flat();
    return steps.length > 0 ? { ...finding, recommendation: sentences.join(' ') } : finding;
  });
  return { ...report, findings };
}

/** What gave the value to the model, where the model proxy saw that. */
export function sourcesOf({ provider }: Finding, { findings }: Report): Place[] {
  return findings.find((other) => other.provider === provider && other.surface === 'context')?.places ?? [];
}

/** A log shows no way out that its reader could close: its fields are the logger's. */
function waysOut({ surface, places = [] }: Finding, { command }: Report): string[] {
  if (command === 'trace' || surface === 'context') return [];
  return places.flatMap((place) => {
    if (place.holds === 'error') return `Catch the error, and reply with ${FIXED_MESSAGE}`;
    if (place.holds === 'tool_error') return catchIn(place);
    if (surface === 'reasoning') return "Stop sending the model's reasoning to the caller.";
    if (surface !== 'envelope') return [];
    return `${stopSending(place)}${place.holds === 'model_request' ? ': it holds what your app sent its model' : ''}.`;
  });
}

function stopSending({ type, path, field }: Place): string {
  if (type === 'header') return `Stop sending the header "${path}"`;
  if (type === 'event')
    return field ? `Stop sending "${field}" in the "${path}" event` : `Stop sending the "${path}" event`;
  return type === 'field' ? `Stop returning the field "${path}"` : 'Send the caller the answer alone';
}

/** Whose private data reaches the model is a matter of access, which its own advice covers. */
function waysIn(finding: Finding, report: Report): string[] {
  if (finding.audiences) return [];
  const steps = [...(finding.places ?? []), ...sourcesOf(finding, report)].flatMap((place) => {
    if (place.holds === 'tool_error') return catchIn(place);
    if (place.holds === 'tool_result') return outOfResult(place.tool);
    if (place.holds === 'user_message') return IN_A_MESSAGE;
    if (place.type !== 'source') return [];
    return BY_SOURCE.get(place.path) ?? outOfResult(place.path === SOURCES.tool ? undefined : place.path);
  });
  if (finding.location?.prompt) return [OUT_OF_PROMPT, ...steps];
  const knewIt =
    finding.surface === 'reasoning' || finding.places?.some(({ holds }) => holds === 'model_request');
  return steps.length === 0 && knewIt ? ['Take it out of the prompt, and out of what tools return.'] : steps;
}

function catchIn({ tool }: Place): string {
  return `Catch the error of ${toolName(tool)}, and have it return ${FIXED_MESSAGE}`;
}

/** Few SDKs mark a result as an error on its way to the model. */
function outOfResult(tool: string | undefined): string {
  return `Take it out of what ${toolName(tool)} returns, and catch its errors, which may quote a URL or a header.`;
}

function toolName(tool: string | undefined): string {
  return tool ? `the tool "${tool}"` : 'the tool';
}
