// The report's schema follows from its type. That takes seconds, so it is skipped while its sources are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/package.ts';
import { schemaFiles } from '../schema-files.ts';

const STAMP = 'gen/report.stamp';
const SCHEMA = 'schemas/report.schema.json';
const SOURCES = [
  ...readdirSync(join(packageRoot, 'src/core')).map((name) => `src/core/${name}`),
  'scripts/generate/report.ts',
  'scripts/schema-files.ts',
  'package-lock.json',
];

function read(path: string): string {
  return existsSync(join(packageRoot, path)) ? readFileSync(join(packageRoot, path), 'utf8') : '';
}

/** Covers the schema too, so that an edit to it is undone. */
function stampOf(schema: string): string {
  return createHash('sha256').update(SOURCES.map(read).join('\0')).update(schema).digest('hex');
}

async function generate(): Promise<Record<string, string>> {
  const { createGenerator } = await import('ts-json-schema-generator');
  const schema = createGenerator({
    path: join(packageRoot, 'src/core/report.ts'),
    skipTypeCheck: true,
    topRef: false,
    // So that a later release can add fields.
    additionalProperties: true,
  }).createSchema('Report');
  const made = schemaFiles('report', { title: 'report.json', ...schema });
  return { ...made, [STAMP]: stampOf(made[SCHEMA]) };
}

export const files = read(STAMP) === stampOf(read(SCHEMA)) ? {} : await generate();
