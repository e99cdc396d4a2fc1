import { Failure } from '../core/problem.ts';
import { quoted } from '../core/wording.ts';

export function demoNamed<Demo>(name: string, demos: Record<string, Demo>, others: string[] = []): Demo {
  if (Object.hasOwn(demos, name)) return demos[name] as Demo;
  throw new Failure(
    'usage_error',
    `There is no demo target ${quoted(name)}.`,
    `Choose one of: ${[...Object.keys(demos), ...others].join(', ')}.`,
  );
}
