import { main } from '../action/main.ts';
import { runProgram } from '../cli/process.ts';

await runProgram(main);
