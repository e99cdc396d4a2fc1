// The Action's side of the runner: outputs, annotations, the job summary, log masks and signals.
import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { annotation, type Annotation } from '../github/annotations.ts';
import { errorCode } from '../core/problem.ts';
import { note, showProgress } from '../cli/console.ts';
import type { Host } from '../core/host.ts';
import { OUTPUTS, type Outputs } from './manifest.ts';

/** Masking a shorter line, such as the brace of a JSON secret, would blank it all over the log. */
const SHORTEST_MASK = 6;

let outputsSet = false;

export function openHost(cwd: string): Host {
  // The runner sends SIGINT, then SIGTERM, and kills ten seconds after the first: time enough to report.
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => cancel.abort());
  // Under act stderr is a terminal, and a progress bar would spoil the workflow command on its line.
  const onProgress = process.stderr.isTTY ? undefined : showProgress;
  return { env: process.env, cwd, signal: cancel.signal, onProgress, onNote: note, onSecret: mask };
}

function mask(secret: string): void {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  for (const line of lines) if (line.length >= SHORTEST_MASK) core.setSecret(line);
}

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
