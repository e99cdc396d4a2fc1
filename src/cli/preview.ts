import { maskFor } from '../commands/mask.ts';
import { OPTIONS } from '../config/options/table.ts';
import { optionNamed, previewOf, type Preview } from '../config/preview.ts';
import { maskNotes } from './console.ts';

/** Reads a command line that may be wrong in any way, and from then on masks its keys on stderr. */
export function previewArguments(args: string[], readsConfig: boolean, configFlag = 'config'): Preview {
  const words = args.flatMap((arg) => (arg.startsWith('--') ? arg.split(/=(.*)/s, 2) : arg));
  const given: Record<string, string[]> = {};
  const operands: string[] = [];
  let configFile: string | false | undefined;
  for (const [place, word] of words.entries()) {
    if (word.startsWith('--')) continue;
    const flag = /^--(.*)/.exec(words[place - 1] ?? '')?.[1] ?? '';
    const key = optionNamed(flag);
    if (flag === configFlag) configFile = word;
    // What follows a switch is an operand.
    else if (key && OPTIONS[key].schema.type !== 'boolean') (given[key] ??= []).push(word);
    else operands.push(word);
  }
  if (args.includes('--no-config') || !(readsConfig || configFile)) configFile = false;
  const preview = previewOf(
    { given, operands, configFile, isReplay: args.includes('--replay') },
    process.cwd(),
  );
  maskNotes(maskFor(preview, process.env));
  return preview;
}
