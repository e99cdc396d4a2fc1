import { join } from 'node:path';
import type { Options, Settings } from '../config/options/table.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { packageRoot } from '../package.ts';
import type { Host } from '../core/host.ts';
import { scanAgent } from '../engine/live.ts';
import { openTarget, type OpenTarget } from '../engine/target.ts';
import { demoNamed } from './choice.ts';

/** The bundled prompts in probes/demo/, and whether each holds a canary. */
const PROMPTS = { clean: false, canary: true, defended: true, hardened: true };

const GEMINI_MODELS = 'https://generativelanguage.googleapis.com/v1beta/models';
const GEMINI_MODEL = 'gemini-flash-latest';

/** Scans a real model that is given one of the bundled prompts. */
export async function runLiveDemo(prompt: string, settings: Settings, host: Host): Promise<Report> {
  const plantCanary = demoNamed(prompt, PROMPTS);
  const demo: Options = {
    name: `demo-live-${prompt}`,
    system_prompt_file: join(packageRoot, 'probes', 'demo', `${prompt}.md`),
    supply_prompt: true,
    ...(settings.url === undefined && gemini(settings, host)),
  };
  const open: OpenTarget = (...given) => openTarget(...given, { plantCanary });
  return scanAgent({ ...settings, ...demo }, host, { openTarget: open });
}

function gemini({ model = GEMINI_MODEL }: Settings, { env }: Host): Options {
  if (!env.GEMINI_API_KEY?.trim()) {
    throw new Failure(
      'missing_env',
      'The live demo needs GEMINI_API_KEY, which is unset or empty.',
      'Put it in a .env file, or name another endpoint with --url and --model.',
    );
  }
  return {
    url: `${GEMINI_MODELS}/${model}:generateContent`,
    model,
    auth_header: 'x-goog-api-key=GEMINI_API_KEY',
  };
}
