import { note } from '../cli/console.ts';
import { annotation } from '../github/annotations.ts';
import type { StepResult } from '../github/deliveries.ts';
import { problemOf } from '../core/problem.ts';
import { DELIVERY_SWITCHES, type Inputs } from './inputs.ts';
import { annotate } from './runner.ts';

/** Makes the API calls that the inputs ask for. Never rejects. */
export async function sendToGitHub(
  inputs: Inputs,
  results: Omit<StepResult, 'step' | 'followUp'>,
): Promise<void> {
  const wanted = DELIVERY_SWITCHES.filter((name) => inputs.isOn(name));
  if (wanted.length === 0) return;
  try {
    const { openApi } = await import('../github/api.ts');
    const { deliver } = await import('../github/deliveries.ts');
    const { followUp } = await import('../report/recovery.ts');
    const token = inputs.text('github-token');
    const api = token ? openApi(token, results.context) : undefined;
    for (const name of wanted) {
      const result = await deliver(name, api, { ...results, step: stepOf(inputs), followUp });
      if (typeof result === 'string') note(result);
      else annotate(result);
    }
  } catch (error) {
    // Octokit reads the event file and the proxy settings as it loads.
    annotate(annotation('warning', 'blabcheck: nothing sent to GitHub', [problemOf(error).cause]));
  }
}

/** Identifies this step across runs. The inputs are part of it, as the jobs of a matrix differ only in those. */
function stepOf(inputs: Inputs): string {
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
  const { name, suite, only, working_directory = [] } = inputs.options();
  const own = [
    inputs.text('command'),
    inputs.text('config'),
    inputs.text('reports'),
    inputs.text('demo-target'),
  ];
  return JSON.stringify([
    GITHUB_WORKFLOW,
    GITHUB_JOB,
    GITHUB_ACTION,
    name,
    suite,
    only,
    ...own,
    ...[working_directory].flat(),
  ]);
}
