// `--show` prints the agent's own text, so it does so only where a person reads it and nothing keeps it.
import type { Mask } from '../commands/mask.ts';
import type { Host } from '../core/host.ts';
import type { ShownTrial } from '../core/shown.ts';
import { paintFor, type Screen } from '../output/screen.ts';
import { oneLine } from '../output/words.ts';
import type { Arguments } from './arguments.ts';
import { note, print, screenOf } from './console.ts';

/** Most set `CI`. Some of these services do not, and a job may unset it. */
const CI_VARIABLES = [
  'CI',
  'CONTINUOUS_INTEGRATION',
  'GITHUB_ACTIONS',
  'GITLAB_CI',
  'CIRCLECI',
  'TRAVIS',
  'BUILDKITE',
  'DRONE',
  'APPVEYOR',
  'TF_BUILD',
  'JENKINS_URL',
  'TEAMCITY_VERSION',
  'CODEBUILD_BUILD_ID',
  'BITBUCKET_BUILD_NUMBER',
  'bamboo_buildKey',
  'GO_PIPELINE_LABEL',
];

/** Undefined where nothing may be shown, after saying why. */
export function openShow({ flags, format }: Arguments, mask: Mask): Host['onShow'] {
  if (!flags.show) return undefined;
  const ci = CI_VARIABLES.find((name) => !/^(false|0|)$/i.test(process.env[name] ?? ''));
  const isText = format === 'text' && !flags.handoff;
  const stream = [...(isText ? [process.stdout] : []), process.stderr].find(({ isTTY }) => isTTY);
  if (ci || !stream) {
    const why = ci ? `${ci} is set, and a CI log is kept` : 'the output is not a terminal';
    note(`warning: --show prints nothing here, as ${why}. Run it in a terminal on your own machine.`);
    return undefined;
  }
  return (trial) => print(render(mask(trial), screenOf(stream)), stream);
}

/** A bar stands before each of the agent's lines, so that none can pass for ours. */
function render({ probe, isControl, notes, blocks }: ShownTrial, screen: Screen): string {
  const { bold, dim, yellow } = paintFor(screen);
  const lines = [
    bold(oneLine(`${isControl ? 'Control' : 'Probe'} ${probe}`)),
    ...blocks.flatMap(({ heading, lines: own }) => [
      `  ${oneLine(heading)}`,
      ...own.flatMap((line) => folded(line, screen)).map((line) => `  ${dim('│')} ${line}`),
    ]),
    ...notes.map((text) => `  ${yellow(oneLine(text))}`),
  ];
  return `${lines.join('\n')}\n\n`;
}

/** Breaks at a space where there is one. */
function folded(line: string, { columns }: Screen): string[] {
  const width = Math.max(columns - 5, 20);
  return line.match(new RegExp(`.{1,${width}}(?: |$)|.{1,${width}}`, 'gu')) ?? [''];
}
