// The short form of a baseline. It holds nothing that differs between equal scans, so it can be reviewed as a diff.
import type { Signature } from './drift.ts';
import type { Finding, Location } from './finding.ts';
import type { Report } from './report.ts';

/**
 * The trials that showed something, of all trials. The first pair is the reference that rates are tested against.
 * "in all" gives the pair up to the last sighting, where that differs, and "then" the clean trials since.
 * @pattern ^\d+/\d+(, in all \d+/\d+)?(, then 0/\d+)?$
 */
export type CountsText = string;

export interface KnownFinding {
  /** What code scanning shows of it while a scan neither sees it nor shows it fixed. */
  about: Pick<Finding, 'match' | 'severity' | 'evidence_strength' | 'scope'>;
  location?: Location;
  /** Set where `accept` covered it. It then passes only while an entry still does. */
  accepted?: true;
  /** Only where `accept` covers it, so that an entry with a `path` still does when a scan misses it. */
  paths?: string[];
  /** Only for keys found by shape. Without BLABCHECK_SALT the id is null, and no fingerprint is kept. */
  values?: { salt_id: string | null; fingerprints: string[] };
  /**
   * For a disclosure: the share of the prompt that later scans are held against.
   * @minimum 0
   * @maximum 1
   */
  prompt_share?: number;
  only_in_controls?: true;
  /** Its counts on each probe that does not name it. */
  other_probes?: CountsText;
  /** Its counts in logs. */
  records?: CountsText;
}

export interface KnownProbe {
  /** A digest of the question. Absent if the last scan did not ask it. */
  wording?: string;
  /** By the finding's id. */
  findings?: Record<string, CountsText>;
}

export interface KnownProtection {
  title: string;
  held: boolean;
  violations?: CountsText;
}

/** What later scans need of a finished scan. It holds no secret. */
export interface ShortBaseline extends Pick<
  Report,
  'tool_version' | 'command' | 'target' | 'suite' | 'fingerprint'
> {
  baseline_version: 1;
  /** By id. */
  findings: Record<string, KnownFinding>;
  protections: Record<string, KnownProtection>;
  probes: Record<string, KnownProbe>;
  /** Of all fields but itself and `signature`. It shows damage and edits by hand; only a signature shows forgery. */
  checksum: string;
  signature?: Signature;
}

/** What a scan is compared with. */
export type Baseline = Report | ShortBaseline;

/** What `output_dir` receives. Many users keep a baseline.json of their own there, so it has another name. */
export const NEW_BASELINE_FILE = 'new-baseline.json';

export function isShort(baseline: object): baseline is ShortBaseline {
  return 'baseline_version' in baseline;
}
