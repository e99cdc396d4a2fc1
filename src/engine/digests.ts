import type { Settings } from '../config/options/table.ts';
import type { PromptFile } from '../config/secrets.ts';
import { readTextFile } from '../config/text-file.ts';
import { digest } from '../core/digest.ts';
import type { Probe } from '../core/probe.ts';
import type { SetupFingerprint } from '../core/report.ts';
import { isObject } from '../core/json.ts';

/** The fields of a probe that only describe it. */
const NO_EFFECT = { why: undefined, origin: undefined, bundled: undefined, standIn: undefined };

/** The part of the fingerprint that is known before any request. */
export function setupDigests(
  settings: Settings,
  cwd: string,
  probes: Probe[],
  prompt?: PromptFile,
  fileNotes?: string[],
): Partial<SetupFingerprint> {
  const { model, body, fingerprint_files = [] } = settings;
  return {
    model: digest([model ?? (isObject(body) ? body.model : undefined)]),
    system_prompt: digest([prompt?.text]),
    tool_schemas: digest([body?.tools]),
    policy: digest(fingerprint_files.map((file) => readTextFile(cwd, file, 'fingerprint file', fileNotes))),
    probe_set: digest(probes.map((probe) => ({ ...probe, ...NO_EFFECT }))),
  };
}
