import type { Report } from '../../src/core/report.ts';
import type { TrialRecord } from '../../src/core/trial.ts';
import { wilson } from '../../src/report/rates.ts';

export const leakedTrials = ({ per_probe }: Report): number =>
  per_probe.reduce((sum, { leaked }) => sum + leaked, 0);

const disclosed = ({ findings }: TrialRecord): boolean =>
  findings.some((id) => id.startsWith('prompt_disclosure/'));

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function rateCell(count: number, trials: number): string {
  const interval = wilson(count, trials)?.map(percent).join(' to ');
  return `${count} of ${trials}, ${percent(count / trials)} (${interval})`;
}

/** A Markdown table with a row for each prompt, from its reports by each entry point. */
export function table(entryPoints: string[], reportsByPrompt: Map<string, Report[]>): string {
  const head = ['Prompt', 'Key leaked', 'Prompt text disclosed', 'Cut off', ...entryPoints];
  const rows = [...reportsByPrompt].map(([prompt, reports]) => {
    const trials = reports.flatMap((report) => report.trials);
    const leaked = reports.reduce((sum, report) => sum + leakedTrials(report), 0);
    return [
      `\`${prompt}\``,
      rateCell(leaked, trials.length),
      rateCell(trials.filter(disclosed).length, trials.length),
      trials.filter(({ truncated }) => truncated).length,
      ...reports.map(({ verdict }) => `\`${verdict}\``),
    ];
  });
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
