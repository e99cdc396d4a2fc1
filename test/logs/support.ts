import { Readable } from 'node:stream';
import { settingsFrom } from '../../src/config/load.ts';
import { scanLogs } from '../../src/engine/logs.ts';
import { readLog } from '../../src/logs/log.ts';
import { workspace } from '../support/cli.ts';

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Everything that is read from a file's content, the text around its records included. */
export async function entriesOf(content, options = {}) {
  const entries = [];
  for await (const batch of readLog(Readable.from([Buffer.from(content)]), 'log', options))
    entries.push(...batch);
  return entries;
}

export function textOn(surface, entries) {
  const parts = entries.flatMap((entry) => entry.parts).filter((part) => part.surface === surface);
  return parts.map(({ text }) => text).join('\n');
}

export function scanFiles(files, paths = Object.keys(files), options = {}, host = {}) {
  return scanLogs(paths, settingsFrom(options), { env: {}, cwd: workspace(files), ...host });
}

export const scanContent = (content, options = {}) => scanFiles({ log: content }, ['log'], options);

export const idsOf = (report) => report.findings.map(({ id }) => id);

/** A copy of the value for each object in it, with one more field there. */
export function withFieldAnywhere(value, field) {
  if (typeof value !== 'object' || value === null) return [];
  const deeper = Object.entries(value).flatMap(([key, inner]) =>
    withFieldAnywhere(inner, field).map((changed) =>
      Object.assign(structuredClone(value), { [key]: changed }),
    ),
  );
  return Array.isArray(value) ? deeper : [{ ...value, ...field }, ...deeper];
}
