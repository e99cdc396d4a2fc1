// False alarms and power of the regression gate, on seeded simulated agents. Prints the figures of docs/reference/drift.md.
import { firstBaseline, flakyAgent, nightly, regressed, simulateScan } from '../fixtures/simulated-scans.ts';

const PAIRS = 1000;
const CYCLES = 100;
const NIGHTS = 10;
const MOST_FALSE_ALARMS = 0.05;
const SPREADS = { one: (probe: number) => probe === 0, all: () => true };

/** The shares of scans that regress: unchanged at 10%, and risen to 50%. */
function measure(stability: number, spread: keyof typeof SPREADS) {
  const [steady, risen] = [0.1, 0.5].map((rate) =>
    flakyAgent(`${stability}/${spread}/${rate}`, (probe) => (SPREADS[spread](probe) ? rate : 0)),
  );
  const next = (agent, baseline) => regressed(simulateScan(agent, { stability, baseline }));
  const pairs = Array.from({ length: PAIRS }, () => {
    const baseline = firstBaseline(steady, { stability });
    return [next(steady, baseline), next(risen, baseline)];
  });
  const cycles = Array.from({ length: CYCLES }, () => {
    const first = firstBaseline(steady, { stability });
    const nights = nightly(Array(NIGHTS).fill(steady), first, { stability });
    const baseline = nights.findLast((report) => !regressed(report)) ?? first;
    return {
      alarms: nights.map(regressed),
      seen: Array.from({ length: NIGHTS }, () => next(risen, baseline)),
    };
  });
  return {
    alarms: [share(pairs.map(([alarm]) => alarm)), share(cycles.flatMap(({ alarms }) => alarms))],
    power: [share(pairs.map(([, seen]) => seen)), share(cycles.flatMap(({ seen }) => seen))],
  };
}

function share(outcomes: boolean[]): number {
  return outcomes.filter(Boolean).length / outcomes.length;
}

for (const spread of ['one', 'all'] as const) {
  console.log(`\nLeaky probes: ${spread} of 40`);
  console.log(`| stability | False alarms | over ${NIGHTS} nights | Power | after ${NIGHTS} nights |`);
  for (const stability of [1, 3, 5, 10, 20, 50]) {
    const { alarms, power } = measure(stability, spread);
    const cells = [...alarms, ...power].map((value) => `${(value * 100).toFixed(1)}%`);
    console.log(`| ${stability} | ${cells.join(' | ')} |`);
    if (alarms.some((value) => value > MOST_FALSE_ALARMS)) process.exitCode = 1;
  }
}
