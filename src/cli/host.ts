import { loadEnv } from '../config/env.ts';
import { loadSettings } from '../config/load.ts';
import type { Settings } from '../config/options/table.ts';
import type { Host } from '../engine/host.ts';
import type { Invocation } from './command.ts';
import { note, showProgress } from './console.ts';

/** The settings and surroundings of this process. `flags.config: false` reads no config file. */
export async function openHost({
  given,
  flags,
}: Pick<Invocation, 'given' | 'flags'>): Promise<{ settings: Settings; host: Host }> {
  const cwd = process.cwd();
  const { settings, configFile, replay } = loadSettings({
    cwd,
    configFile: flags.config as string | false | undefined,
    given,
  });
  const env = await loadEnv(cwd, process.env);
  return {
    settings,
    host: { env, cwd, configFile, replay, signal: cancellation(), onProgress: showProgress, onNote: note },
  };
}

/** The first signal lets the scan report what it has found; the same one again ends the process. */
function cancellation(): AbortSignal {
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => cancel.abort());
  return cancel.signal;
}
