/** How a scan differs from its baseline. */
export interface Drift {
  /** How many things got worse. `fail_on: regression` fails when this is above zero. */
  regression_count: number;
}

export interface Signature {
  algorithm: 'hmac-sha256';
  value: string;
}
