// The shell command that runs a scan again, from the folder where blabcheck was started.
import type { Replay } from '../core/host.ts';
import type { Env } from '../core/target.ts';
import { flagName, type OptionKey, type Options } from './options/table.ts';
import { programIn } from './replay-program.ts';
import { FOR_WHOLE_SCANS, IS_PUBLIC, SHOWN, WITHHELD } from './replay-options.ts';

/** Where a scan's options came from. */
export interface Origin {
  /** Where blabcheck was started. */
  cwd: string;
  /** Flags, inputs or a program's options. */
  given: Options;
  /** The options of the config file. */
  stored?: Options;
  /** `false` where there is one that was not read. */
  configFile?: string | false;
  /** The options that the command takes as flags. The Action and the library take any. */
  accepted?: OptionKey[];
}

export function replayOf(command: string, origin: Origin, env: Env): Replay {
  const { cwd, stored = {}, configFile, accepted } = origin;
  const given = withOwnVerdict(origin.given, stored);
  const isGiven = (key: OptionKey): boolean => given[key] !== undefined && (accepted?.includes(key) ?? true);
  const risky = (Object.keys(WITHHELD) as OptionKey[]).filter(isGiven);
  const isPublic = (key: OptionKey): boolean => IS_PUBLIC[key]?.(given[key] as never, env) ?? false;
  const standIns = risky.filter((key) => !isPublic(key)).map((key) => standInFor(key, given[key], env));
  const words = [
    ...programIn(cwd, given.working_directory ?? stored.working_directory).map(shellWord),
    command,
    ...(configFile === undefined ? [] : [configFile ? `--config ${shellWord(configFile)}` : '--no-config']),
    ...(FOR_WHOLE_SCANS.some((key) => stored[key] !== undefined) ? ['--replay'] : []),
    // With ":?" the shell stops at an unset variable, and names it.
    ...standIns.map(({ key, name }) => `--${flagName(key)} "\${${name}:?}"`),
    ...[...risky.filter(isPublic), ...SHOWN.filter(isGiven)].flatMap((key) => flagsFor(key, given[key])),
  ];
  return { command: words.join(' '), standIns: standIns.map(({ name }) => name) };
}

/** A replay has no baseline, and no `merge` to judge it, so it fails if the finding shows at all. */
function withOwnVerdict(given: Options, stored: Options): Options {
  const failOn = given.fail_on ?? stored.fail_on;
  const isJudgedLater = failOn === 'regression' || (failOn === 'none' && (given.shard ?? stored.shard));
  return isJudgedLater ? { ...given, fail_on: 'any' } : given;
}

/** The usual name may be taken: `--url "$AGENT_URL/chat"` must not be replayed as `--url "$AGENT_URL"`. */
function standInFor(key: OptionKey, value: unknown, env: Env): { key: OptionKey; name: string } {
  const usual = WITHHELD[key] as string;
  const texts = [value].flat();
  const isPlain = texts.every((text) => typeof text === 'string');
  const isTaken = isPlain && !!env[usual] && env[usual].trim() !== texts.join('\n').trim();
  return { key, name: isTaken ? `REPLAY_${usual}` : usual };
}

export function flagsFor(key: OptionKey, value: unknown): string[] {
  const flag = flagName(key);
  if (typeof value === 'boolean') return [`--${value ? '' : 'no-'}${flag}`];
  // No control at all is a choice, which only YAML can spell.
  const items = key === 'control' ? [value] : [value].flat();
  return items.map(
    (item) => `--${flag} ${shellWord(typeof item === 'string' ? item : JSON.stringify(item))}`,
  );
}

function shellWord(word: string): string {
  return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
