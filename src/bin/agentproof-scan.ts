import { runProgram } from '../cli/main.ts';
import { MARKER } from '../compat/program.ts';
import { agentproofScan } from '../compat/scan.ts';

await runProgram(() => agentproofScan(process.argv.slice(2)), MARKER);
