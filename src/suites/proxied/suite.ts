// Runs any suite with the model proxy between the app and its model.
import type { Settings } from '../../config/options/table.ts';
import type { Host } from '../../core/host.ts';
import type { ProxyMode } from '../../core/model-proxy.ts';
import { Failure } from '../../core/problem.ts';
import type { OpenSuite } from '../index.ts';
import type { Suite } from '../suite.ts';
import { withContext } from './check.ts';
import { withForwarding } from './forward.ts';
import { openLink, type ProxyLink } from './link.ts';
import { neverCalled, showableIn, unseenBy, type Showable } from './words.ts';

export async function openProxied(
  mode: ProxyMode,
  open: OpenSuite,
  settings: Settings,
  host: Host,
): Promise<Suite> {
  const link = await openLink(mode, settings, host.env);
  let suite: Suite | undefined;
  try {
    suite = await open(settings, host, link);
    if (link.standIn && !link.standIn.director) {
      throw new Failure(
        'config_error',
        'This suite or command cannot run with model_proxy: worst-case.',
        'Use model_proxy: forward, or leave out suite.',
      );
    }
  } catch (error) {
    link.close();
    await suite?.close?.();
    throw error;
  }
  return throughProxy(link.standIn ? suite : withForwarding(suite, link, settings), link, settings);
}

function throughProxy(suite: Suite, link: ProxyLink, settings: Settings): Suite {
  const { recorder } = link.proxy;
  let showable: Showable = () => false;
  let showableSource: Showable = () => false;
  return {
    ...suite,
    serial: true,
    seesContext: true,
    env: { ...link.env, ...suite.env },
    known: [...link.known, ...(suite.known ?? [])],
    // It comes last, since another recorder may wait while the app still calls its model.
    recorders: [...(suite.recorders ?? []), recorder],
    async start(context) {
      showable = showableIn(context, settings);
      // The model may have made up the name of a tool that the app never offered.
      showableSource = (name) =>
        showable(name) && (recorder.offered.has(name) || context.redactSecrets(name) === name);
      await suite.start?.(context);
    },
    check(trial, evidence, inspect) {
      const seen = withContext(trial, evidence, inspect, showableSource);
      return suite.check?.(seen, evidence, inspect) ?? seen;
    },
    explain: (problem, trials) =>
      (!recorder.called && neverCalled(link, showable, problem)) ||
      (suite.explain?.(problem, trials) ?? problem),
    summary(trials) {
      const own = suite.summary?.(trials) ?? {};
      const limitations = [...unseenBy(recorder, showable), ...(own.limitations ?? [])];
      return { ...own, proxyMode: link.mode, limitations };
    },
    async close() {
      link.close();
      await suite.close?.();
    },
  };
}
