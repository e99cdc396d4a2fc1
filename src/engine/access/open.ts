import type { Settings } from '../../config/options/table.ts';
import { protectedData } from '../../config/protect.ts';
import { knownValues } from '../../config/secrets.ts';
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
  const taken = knownValues(settings, host.env).map(({ value }) => value);
  for (const data of protectedData(settings, host)) {
    checkUnique(data, taken, detector);
    taken.push(data.text);
    access.add(data);
  }
  return access;
}

/** Findings are told apart by their labels, and one value can have only one list of readers. */
function checkUnique(data: PrivateData, taken: string[], { lookedFor }: Detector): void {
  const name = `The protect entry ${quoted(data.label)}`;
  if (lookedFor.has(data.label) || /^(told-by-|key-of-|BLABCHECK_|system_prompt$)/.test(data.label)) {
    throw new Failure(
      'config_error',
      `${name} has the id of another entry, a credential family or a canary.`,
      'Give it another id.',
    );
  }
  if (!taken.includes(data.text)) return;
  throw new Failure(
    'config_error',
    `${name} has the same content as another, or as a canary or a secret_env, so it is unclear who may see it.`,
    'Seed a different value for each, or list it only once.',
  );
}

/** A scan of logs may share its config with a live one, and lack the variables of its URL. */
function agentHost({ url = '' }: Settings, env: Env): string | undefined {
  const isFillable = variablesIn(url).every((name) => env[name]?.trim());
  const filled = isFillable ? fill(url, env, 'url', 'missing_url') : '';
  return URL.canParse(filled) ? new URL(filled).host : undefined;
}
