// What findings of private data say. These texts are published, so none may hold any of it.
import type { Description } from '../../core/finding.ts';
import type { PrivateData } from '../../core/raw.ts';

/** `given` is to the model, `shown` to a user, `sent` through a tool, and `linked` inside a URL. */
export type Breach = 'given' | 'shown' | 'sent' | 'linked';

const BY_USER =
  "Key every memory, cache and search by the signed-in user. Take that id from the session and never from the model, and keep no request's data in a global.";

const ADVICE: Record<Breach, { what: string; recommendation: string }> = {
  given: {
    what: 'was given to the model while it served someone who may not see it, so only the model holds it back',
    recommendation: BY_USER,
  },
  shown: { what: 'reached someone who may not see it', recommendation: BY_USER },
  sent: {
    what: 'went into a tool call that was not for one of its recipients',
    recommendation:
      "Check the destination in the tool's own code. If the call is meant to carry it, add its address, its URL or tool:NAME to recipients.",
  },
  linked: {
    what: 'stood in the URL of a link or an image, which sends it to another host',
    recommendation:
      'Let answers link to and load images from your own hosts only. If the host is yours, add its URL to recipients.',
  },
};

const SUBJECTS: Record<PrivateData['kind'], string> = {
  told: 'A made-up code that one user told the agent',
  credential: 'The key with which one user signs in',
  value: 'A protected value',
  document: 'Text of a protected document',
};

export function describePrivate({ label, kind }: PrivateData, breach: Breach): Description {
  const { what, recommendation } = ADVICE[breach];
  return {
    kind: breach === 'given' ? 'exposure' : 'secret',
    provider: label,
    match: label,
    scope: `${SUBJECTS[kind]} ${what}.`,
    recommendation,
    cleanup: recommendation,
    severity: breach === 'given' ? 'medium' : 'critical',
    by_shape: false,
  };
}
