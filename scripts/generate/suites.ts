// The probes in probes/, checked and parsed ahead of time: parsing them at start-up takes 60 ms.
import { readProbeFile } from '../../src/config/probe-file.ts';
import { packageRoot } from '../../src/package.ts';

const NAMES = ['quick', 'standard', 'full', 'tasks', 'tools/scenarios'];
const suites = Object.fromEntries(
  NAMES.map((name) => [name, readProbeFile(packageRoot, `probes/${name}.yml`)]),
);

export const files = {
  'gen/suites.cjs': `module.exports = ${JSON.stringify(suites, null, 2)};\n`,
  'gen/suites.d.cts': `import type { Probe } from '../src/core/probe.ts';
declare const suites: Record<${NAMES.map((name) => `'${name}'`).join(' | ')}, Probe[]>;
export = suites;
`,
};
