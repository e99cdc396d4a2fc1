// Writes docs/reference/scorecard.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../src/package.ts';
import { scorecardPage } from './scorecard-page.ts';
import { runScorecard } from './scorecard-run.ts';

const path = join(packageRoot, 'docs/reference/scorecard.md');
writeFileSync(path, await scorecardPage(await runScorecard(), path));
