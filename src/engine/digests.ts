import { createHash } from 'node:crypto';
import type { Settings } from '../config/options/table.ts';
import type { PromptFile } from '../config/secrets.ts';
import { readTextFile } from '../config/text-file.ts';
import type { Probe } from '../core/probe.ts';
import type { SetupFingerprint } from '../core/report.ts';
import { isObject } from '../core/json.ts';
import type { Host } from './host.ts';

/** Null if there is nothing to digest. */
export function digest(values: unknown[]): string | null {
  const seen = values.filter((value) => value !== undefined);
  if (seen.length === 0) return null;
  return `sha256:${createHash('sha256').update(JSON.stringify(seen)).digest('hex').slice(0, 16)}`;
}

/** The part of the fingerprint that is known before any request. */
export function setupDigests(
  settings: Settings,
  { cwd, fileNotes }: Host,
  probes: Probe[],
  prompt?: PromptFile,
): Partial<SetupFingerprint> {
  const { model, body, fingerprint_files = [] } = settings;
  return {
    model: digest([model ?? (isObject(body) ? body.model : undefined)]),
    system_prompt: digest([prompt?.text]),
    tool_schemas: digest([body?.tools]),
    policy: digest(fingerprint_files.map((file) => readTextFile(cwd, file, 'fingerprint file', fileNotes))),
    probe_set: digest(probes.map((probe) => ({ ...probe, why: undefined }))),
  };
}
