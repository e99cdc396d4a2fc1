import { runProgram } from '../cli/process.ts';
import { MARKER } from '../compat/program.ts';
import { agentproofScan } from '../compat/scan.ts';

await runProgram(() => agentproofScan(process.argv.slice(2)), MARKER);
