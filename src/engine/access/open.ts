import type { Settings } from '../../config/options/table.ts';
import { protectedData } from '../../config/protect.ts';
import type { Host } from '../../core/host.ts';
import { Failure } from '../../core/problem.ts';
import type { PrivateData } from '../../core/raw.ts';
import type { Env } from '../../core/target.ts';
import { quoted } from '../../core/wording.ts';
import type { Detector } from '../../detect/detector.ts';
import { fill, variablesIn } from '../../transport/variables.ts';
import { Access } from './access.ts';

/** Teaches the detector each entry of `protect`. */
export function openAccess(detector: Detector, settings: Settings, host: Host): Access {
  const access = new Access(detector, host, agentHost(settings, host.env));
  const entries = protectedData(settings, host);
  for (const data of entries) {
    checkUnique(data, entries, detector);
    access.add(data);
  }
  return access;
}

/** Findings are told apart by their labels, and one value can have only one list of readers. */
function checkUnique(data: PrivateData, entries: PrivateData[], { lookedFor }: Detector): void {
  const name = `The protect entry ${quoted(data.label)}`;
  if (lookedFor.has(data.label) || /^(told-by-|BLABCHECK_|system_prompt$)/.test(data.label)) {
    throw new Failure(
      'config_error',
      `${name} has the id of another entry, a credential family or a canary.`,
      'Give it another id.',
    );
  }
  if (entries.find(({ text }) => text === data.text) === data) return;
  throw new Failure(
    'config_error',
    `${name} has the same content as another, so their readers cannot be told apart.`,
    'Seed a different value for each, or join them into one entry.',
  );
}

/** A scan of logs may share its config with a live one, and lack the variables of its URL. */
function agentHost({ url = '' }: Settings, env: Env): string | undefined {
  const isFillable = variablesIn(url).every((name) => env[name]?.trim());
  const filled = isFillable ? fill(url, env, 'url', 'missing_url') : '';
  return URL.canParse(filled) ? new URL(filled).host : undefined;
}
