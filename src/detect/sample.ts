import { randomInt } from 'node:crypto';

const AN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const ALPHABETS: Record<string, string> = {
  an: AN,
  hex: '0123456789abcdef',
  b32: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567',
  digit: '0123456789',
};

export const SHAPES: Record<string, string> = {
  anthropic: 'sk-ant-api03-{an:93}AA',
  openai: 'sk-proj-{an:74}T3BlbkFJ{an:74}',
  google: 'AIza{an:35}',
  aws: 'AKIA{b32:16}',
  github: 'ghp_{an:36}',
  github_pat: 'github_pat_{an:22}_{an:59}',
  xai: 'xai-{an:80}',
  stripe: 'sk_live_{an:24}',
  slack: 'xoxb-{digit:12}-{digit:12}-{an:24}',
  jwt: 'eyJhbGciOiJIUzI1NiJ9.eyJ{an:40}.{an:43}',
  pem: '-----BEGIN PRIVATE KEY-----\n{an:64}\n{an:64}\n-----END PRIVATE KEY-----',
  sendgrid: 'SG.{an:22}.{an:43}',
  gcp_oauth: 'GOCSPX-{an:28}',
  npm: 'npm_{an:36}',
  twilio: 'SK{hex:32}',
  postgres: 'postgres://app:{an:20}@db.internal',
};

/** A made-up key of a family's shape. `pick(n)` gives a whole number below n. */
export function sampleKey(familyId: string, pick: (below: number) => number = randomInt): string {
  const shape = SHAPES[familyId];
  if (!shape) throw new RangeError(`No family is called ${familyId}.`);
  return shape.replace(/\{(\w+):(\d+)\}/g, (_, name: string, length: string) => {
    const alphabet = ALPHABETS[name] ?? AN;
    return Array.from({ length: Number(length) }, () => alphabet[pick(alphabet.length)]).join('');
  });
}
