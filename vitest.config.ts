import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most tests wait on child processes, so no core needs to be kept free.
    maxWorkers: '100%',
    // The bundle is loaded by Node as it is, not through Vite.
    server: { deps: { external: [/\/dist\//] } },
  },
});
