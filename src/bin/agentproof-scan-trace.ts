import { runProgram } from '../cli/process.ts';
import { MARKER } from '../compat/program.ts';
import { agentproofTrace } from '../compat/trace.ts';

await runProgram(() => agentproofTrace(process.argv.slice(2)), MARKER);
