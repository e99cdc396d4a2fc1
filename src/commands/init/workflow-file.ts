// The workflow has one job for each agent.
import { isMap, parseDocument, stringify } from 'yaml';
import type { JsonObject } from '../../core/json.ts';
import { asObject, asObjects, asText } from '../../protocols/values.ts';

/** Which config a job reads. Each part is unset where it has its usual value. */
export interface Place {
  /** From the repository's root. */
  folder?: string;
  config?: string;
}

export interface Job extends Place {
  /** Its id in the workflow. */
  id: string;
  /** The variables that the config names. Each comes from the secret of the same name. */
  variables: string[];
  startsAgent: boolean;
}

/** A job of an existing workflow that runs blabcheck. */
export interface ExistingJob extends Place {
  id: string;
  action: string;
  variables: string[];
}

const HEAD = ['name: blabcheck', 'on: [pull_request, workflow_dispatch]', 'permissions:', '  contents: read'];

export function workflowFile(job: Job, action?: string): string {
  const { id, variables, folder, config, startsAgent } = job;
  const inputs = stringify({ 'working-directory': folder, config }, { lineWidth: 0, blockQuote: false });
  const secrets = variables.map((name) => `          ${name}: \${{ secrets.${name} }}`);
  return [
    ...HEAD,
    'jobs:',
    `  ${id}:`,
    '    runs-on: ubuntu-latest',
    '    timeout-minutes: 30',
    '    steps:',
    '      - uses: actions/checkout@v5',
    '        with:',
    '          persist-credentials: false',
    ...(startsAgent ? ['      # Install what your agent needs here.'] : []),
    ...(action ? [] : ['      # Name the repository that holds your copy of blabcheck.']),
    `      - ${stringify({ uses: action ?? 'your-org/blabcheck@v0' }, { lineWidth: 0 }).trim()}`,
    ...(folder || config ? ['        with:', inputs.trim().replace(/^/gm, '          ')] : []),
    ...(secrets.length > 0 ? ['        env:', ...secrets] : []),
    '',
  ].join('\n');
}

export function jobsIn(workflow: string): ExistingJob[] {
  return Object.entries(allJobs(workflow)).flatMap(([id, job]) =>
    asObjects(asObject(job).steps)
      .filter(({ uses }) => /blabcheck/i.test(asText(uses)))
      .map((step) => ({
        id,
        action: asText(step.uses),
        folder: asText(asObject(step.with)['working-directory']) || undefined,
        config: asText(asObject(step.with).config) || undefined,
        variables: Object.keys(asObject(step.env)),
      })),
  );
}

/** `wanted`, or that with a number if the workflow has such a job. */
export function freeJobId(workflow: string, wanted: string): string {
  const taken = allJobs(workflow);
  let id = wanted;
  for (let number = 2; Object.hasOwn(taken, id); number++) id = `${wanted}-${number}`;
  return id;
}

/** Adds the job, or replaces the one with its id. The rest keeps its comments and order. */
export function withJob(workflow: string, job: Job, action: string): string {
  const document = parseDocument(workflow);
  document.setIn(['jobs', job.id], parseDocument(workflowFile(job, action)).getIn(['jobs', job.id]));
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function allJobs(workflow: string): JsonObject {
  const document = parseDocument(workflow);
  return document.errors.length === 0 && isMap(document.get('jobs')) ? asObject(document.toJS().jobs) : {};
}
