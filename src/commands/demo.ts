import { runDemo } from '../demo/demo.ts';
import { runLiveDemo } from '../demo/live.ts';
import { Failure } from '../core/problem.ts';
import { HANDOFF_FLAG, type ReportCommand } from './command.ts';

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
  scan: (settings, host, { flags: { live, target } }) =>
    live
      ? runLiveDemo(String(target ?? 'canary'), settings, host)
      : runDemo(String(target ?? 'leaky'), settings, host),
};
