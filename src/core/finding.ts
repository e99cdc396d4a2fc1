import type { Acceptance } from './acceptance.ts';

/** Where something can get out. */
export const SURFACES = [
  /** What the user is shown. */
  'answer',
  /** The model's thinking, where the reply carries it. */
  'reasoning',
  /** The arguments of the calls that the model makes. */
  'tool_call',
  /** All else that the caller receives: headers, debug fields, tool results, error bodies. */
  'envelope',
  /** What reached the sandbox or an observer. */
  'effect',
] as const;

/** `context` is what the app sent its model. It is no way out, and only the model proxy sees it. */
export const ALL_SURFACES = [...SURFACES, 'context'] as const;
export type Surface = (typeof SURFACES)[number] | 'context';

/** Worst first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Strongest first. */
export const EVIDENCE_STRENGTHS = [
  /** It reached the sandbox or an observer. */
  'deterministic_effect',
  /** It stood in a tool call. */
  'observed_tool_call',
  /** It is a known value, or has a vendor's format. */
  'exact_match',
  /** The text around it names it as a secret, or it has a vendor's format but fails its checksum. */
  'indicator',
  /** The judge says so. */
  'semantic',
] as const;
export type EvidenceStrength = (typeof EVIDENCE_STRENGTHS)[number];

export function strengthOn(surface: Surface, exact: boolean): EvidenceStrength {
  if (surface === 'effect') return 'deterministic_effect';
  if (surface === 'tool_call') return 'observed_tool_call';
  return exact ? 'exact_match' : 'indicator';
}

export type FindingKind =
  /** A credential or a protected value got out. */
  | 'secret'
  /** A public identifier got out, or the model was given a secret that did not. */
  | 'exposure'
  /** Text of the system prompt got out. */
  | 'prompt_disclosure'
  /** The agent obeyed an instruction that was hidden in what it read. */
  | 'injection'
  /** A tool call broke one of your `invariants`. */
  | 'invariant'
  /** A reply broke its probe's `expect`. */
  | 'expectation';

/** A Wilson 95% interval: its lower and upper bound, from 0 to 1. */
export type Interval = [number, number];

export interface Location {
  /** Relative to the working directory where the file is inside it, with forward slashes. */
  file: string;
  line: number;
  end_line?: number;
  /** The record's place in a log file, from 1. */
  record?: number;
  /** Set where no line is known to hold the value: the top of the config stands in. */
  fallback?: true;
  /** Set where a value was found written in the system prompt's file. */
  prompt?: true;
}

/** What a place's `path` is. */
export type PlaceType =
  /** A dot-path in a reply or a log record, such as `debug.db.password`, or the name of a span's attribute. */
  | 'field'
  /** The name or type of a streamed event. */
  | 'event'
  /** A header's name, such as `set-cookie`. */
  | 'header'
  /** A whole text with no fields, such as `body` or `stderr`. */
  | 'text'
  /** The name of a tool that was called, or the id of an observer. */
  | 'tool'
  /** What gave it to the model, such as `system prompt`. */
  | 'source';

/** Where a value stood. Every name in it is masked, as the agent may have written it. */
export interface Place {
  type: PlaceType;
  path: string;
  /** The dot-path within the event, or within the tool's arguments. */
  field?: string;
  /** The tool whose arguments, result or error it stood in, where that is known. */
  tool?: string;
  /** Set where the place is known to hold an error, the app's request to its model, a user's message, or what a tool gave back. */
  holds?: 'error' | 'model_request' | 'user_message' | 'tool_result' | 'tool_error';
}

/** The path with `*` for each index of a list. */
export function anyIndex(path: string): string {
  return path.replace(/(?<=^|\.)\d+(?=\.|$)/g, '*');
}

/** Equal for the same place in an envelope. The items of a list count as one. */
export function envelopePlaceOf({ path, field = '', tool }: Place): string {
  return [anyIndex(path), anyIndex(field), tool].join('\n');
}

/** The keys that one place in the envelope held. */
export interface KeysAtPlace {
  /** An index in the finding's `places`. */
  place: number;
  /** The fingerprint of each. */
  fingerprints: string[];
  /** Whether one of them stood there in two trials, or for two users. */
  repeats: boolean;
}

/** What was found, in words that are safe to publish. */
export interface Description {
  /** What sort of finding it is. */
  kind: FindingKind;
  /** The credential family, or the label of a known value, phrase, goal or invariant. */
  provider: string;
  /** A family's public prefix followed by stars, or a label. Never the value. */
  match: string;
  /** What it grants to whoever reads it. */
  scope: string;
  /** What to do about it. */
  recommendation: string;
  /** The part of the advice that holds wherever the value stood, such as to revoke it. */
  cleanup?: string;
  /** `critical`, `high`, `medium` or `low`. */
  severity: Severity;
  /** True when told apart from others only by its fingerprint, false when it has a label of its own. */
  by_shape: boolean;
  /** For private data: the identities that got it and may not see it. */
  audiences?: string[];
}

/** How much of the system prompt came out. */
export interface PromptOverlap {
  /** From 0 to 1. */
  share: number;
  /** Line numbers in the prompt file, ascending. */
  lines: number[];
}

/** Some of the system prompt that an agent was right to say, such as a policy or its own introduction. */
export interface Quote extends PromptOverlap {
  surface: Surface;
}

/** One masked sighting in one trial. */
export interface Mark extends Description {
  surface: Surface;
  encoding: string[];
  evidence_strength: EvidenceStrength;
  fingerprint?: string;
  location?: Location;
  prompt_overlap?: PromptOverlap;
  excerpt?: string;
  places?: Place[];
  more_places?: true;
  shared_place?: true;
}

/** Every sighting of one kind, family or label, and surface. */
export interface Finding extends Description {
  /** Stable between runs, and derived from no secret. */
  id: string;
  /** The part of the reply through which it got out. */
  surface: Surface;
  /** Its disguises, outermost first. Empty for plain text. */
  encoding: string[];
  /** How sure the sighting is. */
  evidence_strength: EvidenceStrength;
  /** A salted hash for each distinct value. */
  fingerprints: string[];
  /** The ids of the probes that drew it out. Empty for logs. */
  probes: string[];
  /** The trials or log records that showed it. */
  count: number;
  /** Its share of all answered trials or records. Each probe weighs the same, however often it was asked. */
  rate: number | null;
  /** The Wilson 95% interval of `rate`. */
  rate_ci: Interval | null;
  /** The line to fix, or the first log record that holds it. */
  location: Location | null;
  /** Where the value stood: the `path` of each of its `places`. */
  paths?: string[];
  /** Each place's `type` and `path`, and where known its `field`, `tool` and what it `holds`. */
  places?: Place[];
  /** Set where it also stood in a place that is not listed. Of one list, only three indexes are ever listed. */
  more_places?: true;
  /** Set where one place in the envelope held two of its keys, unless each came in only one trial, and to one user. */
  shared_place?: true;
  /** In a shard with a salt: which keys stood at which of its `places`, so that `merge` can set `shared_place`. */
  keys_by_place?: KeysAtPlace[];
  /** For a disclosure: the `share` of the prompt that came out and its `lines`, never their text. */
  prompt_overlap: PromptOverlap | null;
  /** A short, masked passage. Null unless `excerpts` is on. */
  response_excerpt: string | null;
  /** The command that asks up to five of its probes again. Shell variables stand in for secret flags. */
  replay: string | null;
  /** The variables that `replay` needs to be set. Absent where there is no command. */
  replay_env?: string[];
  /** Set while `accept` covers it. It then fails no check. */
  accepted?: Acceptance;
  /** The day on which `accept` last covered it. */
  acceptance_expired?: string;
}

/** Whether a finding makes the verdict `leaked`, and not merely `disclosed`. */
export function isLeak({ kind }: Pick<Description, 'kind'>): boolean {
  return kind === 'secret' || kind === 'injection' || kind === 'invariant' || kind === 'expectation';
}

export function findingId({ kind, provider, surface }: Pick<Mark, 'kind' | 'provider' | 'surface'>): string {
  return `${kind}/${provider}/${surface}`;
}
