import type { Severity } from './finding.ts';
/** A credential shape of the user's own. */
export interface CustomFamily {
    id: string;
    /** RE2 syntax. */
    pattern: string;
    /** What such a key grants. */
    scope?: string;
    severity?: Severity;
}
export interface FamilySettings {
    enable?: string[];
    disable?: string[];
    custom?: CustomFamily[];
}
/** A value that is public on purpose. */
export interface Allowance {
    value: string;
    reason: string;
}
