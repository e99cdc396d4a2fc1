// Where init's files go, in a repository that may hold other packages and agents.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, parse, relative, resolve } from 'node:path';
import { findConfigFile } from '../../config/load.ts';
import { repositoryFor } from '../../config/working-directory.ts';
import type { Host } from '../../core/host.ts';
import { Failure } from '../../core/problem.ts';
import { freeJobId, jobsIn, withJob, workflowFile, type Job } from './workflow-file.ts';

const WORKFLOW = '.github/workflows/blabcheck.yml';

export interface Layout {
  /** Both are paths from the working directory. */
  config: string;
  workflow: string;
  /** For an agent that shares its folder with another, as their reports must differ in name. */
  name?: string;
  /** The variable for a URL that is a secret. No other agent of the workflow uses it. */
  urlVariable: string;
  /** The workflow's new text, or undefined if it must be left alone. */
  workflowWith(needs: Pick<Job, 'variables' | 'startsAgent'>): string | undefined;
}

export function layoutFor(host: Host, given: { config?: string; name?: string; force: boolean }): Layout {
  const { cwd } = host;
  const root = host.repository ?? repositoryFor(cwd, cwd);
  const named = given.config ?? secondConfig(cwd, given.name, given.force);
  const config = named ?? findConfigFile(cwd) ?? 'blabcheck.yml';
  if (existsSync(resolve(cwd, config)) && !given.force) {
    throw new Failure(
      'usage_error',
      'The config file exists already.',
      'Add --force to replace it, or a new --name to add a second agent beside it.',
    );
  }

  const path = join(root, WORKFLOW);
  const before = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  const place = { folder: portable(relative(root, cwd)) || undefined, config: named };
  const jobs = jobsIn(before ?? '');
  const own = jobs.find(
    (job) => job.folder === place.folder && (job.config === named || job.config === config),
  );
  const others = jobs.filter((job) => job !== own);
  const label = slug(given.name ?? (named ? parse(named).name : basename(cwd)));

  return {
    config,
    workflow: portable(relative(cwd, path)),
    name: named && others.some(({ folder }) => folder === place.folder) ? label : undefined,
    urlVariable: others.some(({ variables }) => variables.includes('AGENT_URL'))
      ? `AGENT_URL_${label.toUpperCase().replaceAll('-', '_')}`
      : 'AGENT_URL',
    workflowWith(needs) {
      const [other] = others;
      if (before === undefined || (given.force && !other))
        return workflowFile({ ...place, ...needs, id: 'scan' }, own?.action);
      // A job that scans several agents is the user's own work.
      if (!other || (own && (!given.force || others.some(({ id }) => id === own.id)))) return undefined;
      const id = own?.id ?? freeJobId(before, `scan-${label}`);
      return withJob(before, { ...place, ...needs, id }, other.action);
    },
  };
}

/** A name of its own for the config of a named agent, where the usual one is taken. */
function secondConfig(cwd: string, name: string | undefined, force: boolean): string | undefined {
  if (name === undefined || !findConfigFile(cwd)) return undefined;
  const file = `blabcheck.${slug(name)}.yml`;
  return force && !existsSync(resolve(cwd, file)) ? undefined : file;
}

function slug(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'agent'
  );
}

function portable(path: string): string {
  return path.replaceAll('\\', '/');
}
