// The schemas of the report and the baseline follow from their types. That takes seconds, so it is skipped while
// their sources are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/package.ts';
import { schemaFiles } from '../schema-files.ts';

const STAMP = 'gen/report.stamp';
const SCHEMAS = ['schemas/report.schema.json', 'schemas/baseline.schema.json'];
const SOURCES = [
  ...readdirSync(join(packageRoot, 'src/core')).map((name) => `src/core/${name}`),
  'scripts/generate/report.ts',
  'scripts/schema-files.ts',
  'package-lock.json',
];

function read(path: string): string {
  return existsSync(join(packageRoot, path)) ? readFileSync(join(packageRoot, path), 'utf8') : '';
}

/** Covers the schemas too, so that an edit to one is undone. */
function stampOf(schemas: string[]): string {
  return createHash('sha256').update(SOURCES.map(read).join('\0')).update(schemas.join()).digest('hex');
}

async function generate(): Promise<Record<string, string>> {
  const { createGenerator } = await import('ts-json-schema-generator');
  const generator = createGenerator({
    path: join(packageRoot, 'src/core/baseline.ts'),
    skipTypeCheck: true,
    topRef: false,
    // So that a later release can add fields.
    additionalProperties: true,
  });
  const made = {
    ...schemaFiles('report', { title: 'report.json', ...generator.createSchema('Report') }),
    ...schemaFiles('baseline', { title: 'new-baseline.json', ...generator.createSchema('ShortBaseline') }),
  };
  return { ...made, [STAMP]: stampOf(SCHEMAS.map((path) => made[path])) };
}

export const files = read(STAMP) === stampOf(SCHEMAS.map(read)) ? {} : await generate();
