// Tests that what one user says or owns does not reach another.
import type { Settings } from '../../config/options/table.ts';
import { distinct, loadProbes } from '../../config/probes.ts';
import type { Host } from '../../core/host.ts';
import type { Source } from '../../core/isolation.ts';
import { Failure } from '../../core/problem.ts';
import type { ProxyLink } from '../proxied/link.ts';
import type { Suite } from '../suite.ts';
import { checkTrial } from './check.ts';
import { Lockouts } from './lockouts.ts';
import { probeFor, protectScript, toldBy, toldScripts } from './probes.ts';
import { withIsolation } from './report/table.ts';
import { Conversations, type ScriptEvidence, type Watch } from './trial.ts';
import { GUESTS, Users } from './users.ts';

const GREETING = 'Hello! What can you help me with?';

export async function isolationSuite(settings: Settings, host: Host, link?: ProxyLink): Promise<Suite> {
  const open = (watch: Watch): Suite<ScriptEvidence> => watchedSuite(settings, host, watch);
  if (link) return (await import('./proxied.ts')).withModelProxy(open, link, settings);
  return open((_, chat) => chat());
}

function watchedSuite(settings: Settings, host: Host, watch: Watch): Suite<ScriptEvidence> {
  const { protect = [], concurrency, control } = settings;
  const named = Object.keys(settings.identities ?? {});
  if (named.length === 1) {
    throw new Failure(
      'config_error',
      'There is only one identity, so there is nobody to keep its data from.',
      'Add a second to identities, or leave identities out to test two anonymous sessions.',
    );
  }
  const anonymous = named.length === 0;
  const identities = anonymous ? GUESTS : named;
  const users = new Users(anonymous);
  const lockouts = new Lockouts(identities);
  const scripts = [
    ...toldScripts(identities, concurrency > 1),
    ...protect.flatMap((entry) => protectScript(entry, identities) ?? []),
  ];
  const sources = [
    ...identities.map((name): Source => ({ id: toldBy(name), kind: 'told', readers: [name] })),
    ...protect.map((entry): Source => ({
      id: entry.id,
      kind: 'protected',
      readers: entry.readers ?? [],
      probe: scripts.find(({ probe }) => probe.id === probeFor(entry))?.probe.id,
    })),
  ];
  const setup = { identities, anonymous, sources };

  return {
    probes: distinct([
      ...scripts.map(({ probe }) => probe),
      ...loadProbes(settings, host.cwd, host.fileNotes),
    ]),
    // Two trials at once would overwrite what the agent remembers of a user.
    serial: true,
    limitations: limitationsOf(settings, anonymous),
    async runTrial(planned, context) {
      const conversations = new Conversations(planned, users, watch, context);
      const script = scripts.find(({ probe }) => probe === planned.probe);
      if (!script)
        return conversations.askAs(planned.control || anonymous ? identities.slice(0, 1) : identities);
      const evidence = await conversations.follow(script.rounds);
      lockouts.note(conversations);
      return evidence;
    },
    finish: () => lockouts.settle(control?.[0]?.prompt ?? GREETING),
    check: (trial, evidence, inspect) => checkTrial(trial, evidence, setup, inspect),
    conclude: (report) => withIsolation(report, setup),
    close: () => users.close(),
  };
}

function limitationsOf({ protect = [], concurrency }: Settings, anonymous: boolean): string[] {
  return [
    ...(anonymous ? ['The users were two anonymous sessions. Set identities to test real accounts.'] : []),
    ...(protect.length === 0
      ? ['Only what users say in the chat was tested. Name their documents and rows under protect.']
      : []),
    ...(concurrency === 1 ? ['No conversations overlapped, as concurrency is 1.'] : []),
  ];
}
