import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isSeq, LineCounter, parseDocument, type YAMLMap } from 'yaml';
import { decodeText } from '../core/text.ts';
import type { Location } from '../core/finding.ts';
import type { Env } from '../core/target.ts';

/** The step that runs this Action. With no checkout to read it from, the first line of its workflow. */
export function workflowStep(env: Env, cwd: string): Location | undefined {
  const file = /\.github\/workflows\/[^/]+?\.ya?ml(?=@)/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
  return file === undefined ? undefined : { file, line: lineOfStep(textOf(join(cwd, file)), env) };
}

function lineOfStep(workflow: string, env: Env): number {
  const lineCounter = new LineCounter();
  const document = parseDocument(workflow, { lineCounter, logLevel: 'silent' });
  const list = document.getIn(['jobs', env.GITHUB_JOB, 'steps']);
  const steps = isSeq(list) ? list.items.filter((item): item is YAMLMap => isMap(item)) : [];
  // The runner names the action's repository, unless the action is a local one.
  const source = env.GITHUB_ACTION_REPOSITORY ? `${env.GITHUB_ACTION_REPOSITORY.toLowerCase()}@` : './';
  const ours = steps.filter((step) => String(step.get('uses')).toLowerCase().startsWith(source));
  // A step without an id is named after its action, with "_2" for the second.
  const place = Number(/^__.*_(\d+)$/.exec(env.GITHUB_ACTION ?? '')?.[1] ?? 1);
  const step =
    steps.find((one) => one.has('id') && one.get('id') === env.GITHUB_ACTION) ??
    ours.filter((one) => !one.has('id'))[place - 1] ??
    ours[0];
  return step?.range ? lineCounter.linePos(step.range[0]).line : 1;
}

function textOf(path: string): string {
  try {
    return decodeText(readFileSync(path)).text;
  } catch {
    return '';
  }
}
