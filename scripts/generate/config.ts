import { configSchema } from '../../src/config/options/table.ts';
import { probeFileSchema } from '../../src/config/probe-schema.ts';
import { schemaFiles } from '../schema-files.ts';

export const files = {
  ...schemaFiles('config', configSchema(), { coerce: true }),
  ...schemaFiles('probes', probeFileSchema, { coerce: true }),
};
