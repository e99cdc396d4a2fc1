import type { Settings } from '../../config/options/table.ts';

const PROTECTIONS = ['gate', 'observers'] as const;

/** A warning and no error, as one config may serve several suites. */
export function unusedToolOptions(settings: Settings): string[] {
  const given = PROTECTIONS.filter((key) => [settings[key] ?? []].flat().length > 0);
  if (settings.suite === 'tools' || given.length === 0) return [];
  return [`Set, but not used by this scan: ${given.join(', ')}. Run the suite "tools" as well.`];
}
