import { isObject } from '../../core/json.ts';
import type { View } from '../spelling.ts';
import { batch } from './batch.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { fields } from './fields.ts';
import type { Format } from './format.ts';
import { geminiCli } from './gemini-cli.ts';
import { har } from './har.ts';
import { langfuse } from './langfuse.ts';
import { langsmith } from './langsmith.ts';
import { messages } from './messages.ts';
import { openInference } from './openinference.ts';
import { otlp } from './otlp.ts';
import { promptfoo } from './promptfoo.ts';
import { reply } from './reply.ts';

/** The first that matches reads a record. */
export const FORMATS: Format[] = [
  otlp,
  openInference,
  har,
  batch,
  promptfoo,
  langsmith,
  langfuse,
  claudeCode,
  codex,
  copilot,
  geminiCli,
  reply,
  messages,
  fields,
];

export const RECORD_LISTS: ReadonlySet<string> = new Set(FORMATS.flatMap(({ lists = [] }) => lists));

export const TRANSCRIPTS: ReadonlySet<string> = new Set(
  FORMATS.filter(({ isTranscript }) => isTranscript).map(({ name }) => name),
);

export function formatOf(record: unknown, view: View): Format | undefined {
  return isObject(record) ? FORMATS.find((format) => format.matches(view, record)) : undefined;
}
