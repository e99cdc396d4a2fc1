import { resolve } from 'node:path';
import { COMMANDS } from '../commands/index.ts';
import { runAndSave, settingsFor, type Outcome } from '../commands/run.ts';
import { writeFiles } from '../commands/save.ts';
import { CONFIG_FILES } from '../config/load.ts';
import type { Settings } from '../config/options/table.ts';
import type { Location } from '../core/finding.ts';
import { Failure } from '../core/problem.ts';
import type { RunContext } from '../github/context.ts';
import { refuseForkFiles, refuseForkLinks, refuseForkSettings } from '../github/trust.ts';
import { explainWithheld } from '../github/withheld.ts';
import { commandIn } from './command.ts';
import type { Inputs } from './inputs.ts';
import { openHost } from './runner.ts';

/** Runs the step's command behind the fork guard. Never rejects. */
export function runStep(
  inputs: Inputs,
  context: RunContext,
  cwd: string,
  fallback?: Location,
): Promise<Outcome> {
  const chosen = commandIn(inputs);
  // `name` and `suite` let a run with a broken config find its earlier comment.
  const { name, suite, output_dir, baseline } = inputs.options();

  function outputFolder({ output_dir: folder = 'blabcheck-results' }: Settings): string {
    refuseForkLinks([folder], cwd, context);
    return resolve(cwd, folder);
  }

  return runAndSave({
    reports: COMMANDS[inputs.command()]?.reports ?? 'scan',
    host: openHost(cwd),
    unchecked: { name, suite, output_dir, baseline },
    async load() {
      const { command, invocation } = await chosen;
      // Both usual names are guarded, since deleting one brings the other into use.
      refuseForkFiles(
        [...(invocation.configFile ? [invocation.configFile] : CONFIG_FILES), '.env'],
        cwd,
        context,
      );
      return settingsFor(invocation, cwd, command.presets);
    },
    async scan(settings, host) {
      refuseForkSettings(settings, cwd, context);
      // Removed now, so that even a killed step leaves no earlier SARIF for a later step to upload.
      writeFiles({ 'report.sarif': null }, outputFolder(settings));
      if (inputs.command() === 'demo' && (settings.url ?? settings.start) !== undefined) {
        throw new Failure(
          'usage_error',
          'The demo scans its own simulated agent.',
          'Remove "command: demo".',
        );
      }
      const { command, invocation } = await chosen;
      return command.scan(settings, host, invocation);
    },
    outputFolder,
    amend: (report) => explainWithheld(report, context),
    fallback,
  });
}
