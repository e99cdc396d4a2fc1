import { main } from '../action/main.ts';
import { runProgram } from '../cli/main.ts';

await runProgram(main);
