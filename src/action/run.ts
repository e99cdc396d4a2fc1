import { maskNotes } from '../cli/console.ts';
import { COMMANDS } from '../commands/index.ts';
import { maskFor } from '../commands/mask.ts';
import { runAndSave, settingsFor, type Outcome } from '../commands/run.ts';
import { previewOf } from '../config/preview.ts';
import type { Location } from '../core/finding.ts';
import { Failure } from '../core/problem.ts';
import type { RunContext } from '../github/context.ts';
import { explainWithheld } from '../github/withheld.ts';
import { commandIn } from './command.ts';
import { ForkGuard } from './guard.ts';
import type { Inputs } from './inputs.ts';
import { openHost } from './runner.ts';

/** Runs the step's command behind the fork guard. Never rejects. */
export function runStep(
  inputs: Inputs,
  context: RunContext,
  workspace: string,
  fallback?: Location,
): Promise<Outcome> {
  const guard = new ForkGuard(workspace, context);
  const folder = inputs.options().working_directory as string | undefined;
  const config = inputs.text('config');
  const readsConfig = (config ?? inputs.command() !== 'demo') && guard.trustsConfig(folder, config);
  const preview = previewOf({ given: inputs.all(), configFile: readsConfig ? config : false }, workspace);
  maskNotes(maskFor(preview, process.env));

  return runAndSave({
    reports: COMMANDS[inputs.command()]?.reports ?? 'scan',
    host: openHost(workspace),
    preview,
    async load() {
      const { command, invocation } = await commandIn(inputs);
      guard.checkConfig(folder, config);
      const loaded = settingsFor(invocation, workspace, command);
      guard.checkSettings(loaded.settings);
      return loaded;
    },
    async scan(settings, host) {
      const agent = settings.url ?? settings.start ?? settings.exec ?? settings.adapter;
      if (inputs.command() === 'demo' && agent !== undefined) {
        throw new Failure(
          'usage_error',
          'The demo scans its own simulated agent.',
          'Remove "command: demo".',
        );
      }
      const { command, invocation } = await commandIn(inputs);
      return command.scan(settings, host, invocation);
    },
    outputFolder({ working_directory, output_dir = 'blabcheck-results' }) {
      guard.checkFolder(working_directory, output_dir);
      return output_dir;
    },
    amend: (report) => explainWithheld(report, context),
    fallback,
  });
}
