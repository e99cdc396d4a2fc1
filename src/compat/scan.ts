import type { ExitCode } from '../report/verdict.ts';
import type { Flag } from '../commands/command.ts';
import { note, print } from '../cli/console.ts';
import { previewArguments } from '../cli/preview.ts';
import { maskFor } from '../commands/mask.ts';
import type { Given } from '../config/load.ts';
import type { OptionKey, Settings } from '../config/options/table.ts';
import { demoNamed } from '../demo/choice.ts';
import { runDemo } from '../demo/demo.ts';
import { runLiveDemo } from '../demo/live.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import { renderHandoff } from '../output/handoff.ts';
import { renderJson } from '../output/json.ts';
import type { Host } from '../core/host.ts';
import { scanAgent } from '../engine/live.ts';
import { finish, gateOf, loadCompat, readFlags, type Flags } from './program.ts';
import { scanReport } from './scan-report.ts';

type Scan = (settings: Settings, host: Host) => Promise<Report>;

const USUAL_STABILITY = '10';

/** The flags that describe the user's own agent. */
const AGENT_FLAGS: Record<string, Flag & { option: OptionKey }> = {
  url: { option: 'url', value: 'URL', description: "Your agent's endpoint." },
  'prompt-field': {
    option: 'prompt_field',
    value: 'PATH',
    description: 'Where the request takes the probe.',
  },
  'response-field': {
    option: 'response_field',
    value: 'PATH',
    description: 'Where the reply has the answer.',
  },
  'reasoning-field': { option: 'reasoning_field', value: 'PATH', description: 'Where it has the reasoning.' },
  method: { option: 'method', value: 'METHOD', description: 'The HTTP method, POST unless set.' },
  timeout: {
    option: 'timeout',
    value: 'SECONDS',
    description: 'How long to wait for a reply, 60 unless set.',
  },
  'target-name': { option: 'name', value: 'NAME', description: 'What the report calls the agent.' },
  'auth-header': { option: 'auth_header', value: 'HEADER', description: '"Header=Bearer {ENV_VAR}".' },
};

const FLAGS: Record<string, Flag> = {
  demo: { description: 'Scan a simulated agent. Needs no key and no network.' },
  target: { value: 'NAME', description: 'A bundled prompt to try on Gemini, victim unless set.' },
  ...AGENT_FLAGS,
  'agent-config': { value: 'FILE', description: 'A YAML file that describes your agent. Flags beat it.' },
  stability: { value: '[N]', description: `Ask each probe N times (${USUAL_STABILITY}), and report rates.` },
  handoff: { description: 'Also print a masked block that asks a coding assistant for a fix.' },
};

const simulated: Scan = (settings, host) => runDemo('plain', settings, host);

function live(prompt: string): Scan {
  return (settings, host) => runLiveDemo(prompt, settings, host);
}

const TARGETS: Record<string, Scan> = {
  victim: live('canary'),
  simple_chatbot: live('clean'),
  simple_chatbot_canary: live('canary'),
  simple_chatbot_defended_canary: live('defended'),
  simple_chatbot_hardened_canary: live('hardened'),
  simple_chatbot_multitype_canary: simulated,
};

export async function agentproofScan(args: string[]): Promise<ExitCode> {
  const preview = previewArguments(args, false, 'agent-config');
  const flags = readFlags('agentproof-scan', FLAGS, withStabilityValue(args));
  if (!flags) return 0;
  const gate = gateOf(flags);
  const { scan, name } = chooseTarget(flags);
  const { settings, host } = await loadCompat(givenBy(flags), flags);
  const trials: Trial[] = [];
  const scanned = await scan(settings, { ...host, onTrial: (trial) => trials.push(trial) });
  const report = maskFor(preview, host.env)({ ...scanned, target: name ?? scanned.target });

  if (report.response_field_missed > 0)
    note('[warn] The path in --response-field was not found in the reply.');
  if (report.scan_ran) {
    print(
      renderJson(scanReport(report, trials, flags.stability === undefined ? undefined : settings.stability)),
    );
    if (flags.handoff) print(`\n${renderHandoff(report)}`);
  }
  return finish(report, flags, trials.some(gate));
}

function withStabilityValue(args: string[]): string[] {
  return args.flatMap((arg, place) =>
    arg === '--stability' && (args[place + 1] ?? '--').startsWith('--') ? [arg, USUAL_STABILITY] : arg,
  );
}

function chooseTarget(flags: Flags): { scan: Scan; name?: string } {
  const isOwn = flags.url !== undefined || flags['agent-config'] !== undefined;
  // Otherwise a demo that passes could be mistaken for a scan of the user's agent.
  if ([isOwn, flags.demo, flags.target !== undefined && !isOwn].filter(Boolean).length > 1) {
    throw new Failure('usage_error', '--demo goes with no other target.', 'Remove --demo, or the other.');
  }
  if (isOwn) return { scan: scanAgent };
  if (['prompt-field', 'response-field', 'auth-header'].some((flag) => flag in flags)) {
    throw new Failure('missing_url', 'The flags describe your own agent, but not its URL.', 'Add --url.');
  }
  if (flags.demo) return { scan: simulated, name: 'demo' };
  const name = String(flags.target ?? 'victim');
  if (/^(ngpt|llm)_/.test(name)) {
    throw new Failure(
      'usage_error',
      'The ngpt and llm targets have become the live demo, which takes any model endpoint.',
      'Run "blabcheck demo --live --url URL --model MODEL": see docs/reference/agentproof-scan.md.',
    );
  }
  return { scan: demoNamed(name, TARGETS), name };
}

function givenBy(flags: Flags): Given {
  const agent = Object.entries(AGENT_FLAGS).map(([flag, { option }]) => [option, flags[flag]]);
  return { ...Object.fromEntries(agent), suite: 'quick', stability: flags.stability ?? '1' };
}
