import { main } from '../cli/main.ts';
import { runProgram } from '../cli/process.ts';

await runProgram(() => main(process.argv.slice(2)));
