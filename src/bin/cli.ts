import { main, runProgram } from '../cli/main.ts';

await runProgram(() => main(process.argv.slice(2)));
