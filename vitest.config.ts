import { defineConfig } from 'vitest/config';

/** These need Chromium or Electron, and the built app, so `npm test` leaves them out. */
const WINDOWED = ['screens', 'desktop'];

export default defineConfig({
  test: {
    env: { ORT_DISABLE_TELEMETRY: '1' },
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: WINDOWED.map((name) => `test/${name}/**`),
          // The slowest take over half a minute on two busy cores, and CI may be several times slower.
          testTimeout: 300_000,
        },
      },
      ...WINDOWED.map((name) => ({
        extends: true as const,
        test: { name, include: [`test/${name}/**/*.test.ts`] },
      })),
    ],
  },
});
