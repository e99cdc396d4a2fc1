// What the model proxy adds to the suite.
import type { Settings } from '../../config/options/table.ts';
import type { Trial } from '../../core/trial.ts';
import type { ProxyLink } from '../proxied/link.ts';
import type { Suite } from '../suite.ts';
import { NO_FINDINGS } from '../worst-case/check.ts';
import { UserContexts } from './context.ts';
import { ObedientModel } from './stand-in.ts';
import type { ScriptEvidence, Watch } from './trial.ts';

const UNTIED =
  'While conversations overlapped, a request to the model could not be tied to a user, so only the replies were checked.';
const STAND_IN =
  'A stand-in played the model and repeated all it was given. So it was not tested how the real model behaves, or whether it discloses the system prompt.';

/** `open` makes the suite, given the way to watch each of its rounds. */
export function withModelProxy(
  open: (watch: Watch) => Suite<ScriptEvidence>,
  { proxy: { recorder }, standIn }: ProxyLink,
  settings: Settings,
): Suite<ScriptEvidence> {
  const contexts = new UserContexts(recorder);
  const model = new ObedientModel(settings);
  const suite = open((planned, chat, request) => {
    model.expect(request);
    return contexts.watch(planned, chat);
  });
  const watched = {
    ...suite,
    recorders: [contexts],
    limitations: [...(suite.limitations ?? []), ...(settings.concurrency > 1 ? [UNTIED] : [])],
  };
  if (!standIn) return watched;

  standIn.director = ({ request }) => model.move(request);
  return {
    ...watched,
    deterministic: true,
    check(trial, evidence, inspect) {
      const marks = trial.marks.filter(({ provider }) => !NO_FINDINGS.includes(provider));
      return suite.check?.({ ...trial, marks }, evidence, inspect) as Trial;
    },
    summary() {
      const isIdle = [...recorder.offered].some((name) => !settings.run_tools?.includes(name));
      const idle = 'Some tools were offered and not run. Add those that are safe to run to run_tools.';
      return {
        watchedPrompt: Boolean(settings.prompt_phrases?.length),
        limitations: [STAND_IN, ...(isIdle ? [idle] : [])],
      };
    },
    conclude(report, trials) {
      const looked_for = report.looked_for.filter((name) => !NO_FINDINGS.includes(name));
      return suite.conclude?.({ ...report, looked_for }, trials) ?? report;
    },
  };
}
