import { defineConfig } from 'vitest/config';
import { unitTests } from './test/support/unit-tests.ts';

const TESTS = 'test/**/*.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'unit' ? unitTests(TESTS) : [TESTS],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most tests wait on child processes, so no core needs to be kept free.
    maxWorkers: '100%',
    // The bundle and the CI tools are loaded by Node as they are, not through Vite.
    server: { deps: { external: [/\/dist\//, /\/\.ci\/tools\//] } },
  },
}));
