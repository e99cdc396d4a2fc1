// What the Action says to the runner.
import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { annotation, type Annotation } from '../github/annotations.ts';
import { errorCode } from '../core/problem.ts';
import { OUTPUTS, type Outputs } from './manifest.ts';

let outputsSet = false;

export function setOutputs(outputs: Partial<Outputs>): void {
  outputsSet = true;
  for (const name of Object.keys(OUTPUTS)) core.setOutput(name, outputs[name as keyof Outputs] ?? '');
}

/** A crash must not leave a later step with no verdict to read. */
export function setOutputsOnCrash(): void {
  process.on('exit', () => {
    if (!outputsSet) setOutputs({ verdict: 'did-not-run', 'exit-code': 1, reason: 'internal_error' });
  });
}

export function annotate({ level, title, message, location }: Annotation): void {
  core[level](message, {
    title,
    file: location?.file,
    startLine: location?.line,
    endLine: location?.end_line,
  });
}

export function addSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync(file, markdown);
  } catch (error) {
    annotate(
      annotation('notice', 'blabcheck', [`The job summary could not be written (${errorCode(error)}).`]),
    );
  }
}
