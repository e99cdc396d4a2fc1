import { runDemo } from '../demo/demo.ts';
import { runLiveDemo } from '../demo/live.ts';
import { Failure } from '../core/problem.ts';
import { HANDOFF_FLAG, PROBE_FLAGS, type ReportCommand } from './command.ts';

const LIVE_ONLY = ['url', 'model', 'protocol', 'auth_header', 'headers'] as const;

export const command: ReportCommand = {
  options: [
    ...LIVE_ONLY,
    'timeout',
    'suite',
    'only',
    'stability',
    'concurrency',
    'fail_on',
    'output_dir',
    'excerpts',
    'verbose',
  ],
  flags: {
    target: {
      description:
        'leaky (the default), clean, plain, reasoning, tools, isolation or worst-case. With --live: canary (the default), clean, defended or hardened.',
      value: 'NAME',
    },
    live: { description: 'Ask a real model: Gemini with GEMINI_API_KEY, or the one at --url.' },
    ...PROBE_FLAGS,
    ...HANDOFF_FLAG,
  },
  presets: { suite: 'quick', fail_on: 'none' },
  checkFlags({ flags, given }) {
    if (flags.live || !LIVE_ONLY.some((key) => key in given)) return;
    throw new Failure(
      'usage_error',
      'The demo scans its own simulated agent.',
      'Add --live, or use "blabcheck scan".',
    );
  },
  scan(settings, host, { flags: { live, target = live ? 'canary' : 'leaky' } }) {
    const name = String(target);
    const words = `demo ${live ? '--live ' : ''}--target ${name}`;
    const { replay } = host;
    return (live ? runLiveDemo : runDemo)(name, settings, {
      ...host,
      replay: replay && ((_, env) => replay(words, env)),
    });
  },
};
