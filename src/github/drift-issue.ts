import type { Report } from '../core/report.ts';
import { alert, clipped, code, escaped, paragraphs } from '../output/markdown.ts';
import { oneLine } from '../output/words.ts';
import { ownLogin, type Api } from './api.ts';
import { findOwn } from './marker.ts';

/** Which regressions are not yet shown to be over, given what the issue remembers of earlier scans. */
export type FollowUp = (memo: string | undefined, report: Report) => { open: string[]; memo: string };

export interface Night {
  report: Report;
  /** The summary of this scan. */
  text: string;
  runUrl: string;
  followUp: FollowUp;
}

/** What an open issue holds of a regression. */
interface Regressed {
  memo: string;
  details: string;
}

interface Change {
  state: 'open' | 'closed';
  /** What the title says of the target. */
  news: string;
  body: string[];
}

const MEMO = /^<!-- memo:([\w-]*) -->$/m;

/** Keeps one issue for each kind of scan of each target, and opens it again for the next regression. */
export async function keepDriftIssue(api: Api, markers: string[], night: Night): Promise<string> {
  const { octokit, repo } = api;
  const { issues } = octokit.rest;
  const creator = await ownLogin(api);
  const pages = octokit.paginate.iterator(issues.listForRepo, {
    ...repo,
    creator,
    state: 'all',
    per_page: 100,
  });
  const own = await findOwn(pages, markers, creator);
  const isOpen = own?.state === 'open';
  const change = changeFor(night, isOpen ? regressedIn(own.body ?? '') : undefined);
  if (change.state === 'closed' && !isOpen) return 'There is no regression, and no drift issue is open.';

  const title = `blabcheck: ${clipped(oneLine(night.report.target), 100)} ${change.news}`;
  const body = paragraphs(markers.join(''), ...change.body);
  if (!own) return `Opened the drift issue #${(await issues.create({ ...repo, title, body })).data.number}.`;
  const { state } = change;
  const ending = state === 'closed' ? { state_reason: 'completed' as const } : {};
  await issues.update({ ...repo, issue_number: own.number, title, body, state, ...ending });
  return `${state === 'closed' ? 'Closed' : isOpen ? 'Updated' : 'Reopened'} the drift issue #${own.number}.`;
}

function changeFor({ report, text, runUrl, followUp }: Night, earlier: Regressed | undefined): Change {
  const { open, memo } = followUp(earlier?.memo, report);
  const remembering = (details: string): string[] => [`<!-- memo:${memo} -->`, details];
  const scan = `[The scan of ${report.started_at.slice(0, 10)}](${runUrl})`;
  if (report.drift?.regression_count) return { state: 'open', news: 'regressed', body: remembering(text) };
  if (!earlier) {
    return report.complete
      ? { state: 'closed', news: 'is scanned again', body: [text] }
      : { state: 'open', news: 'could not be scanned', body: [text] };
  }
  const doubt = doubtAbout(report, open);
  if (doubt) {
    const notice = alert('WARNING', `${scan} ${doubt}`, 'The regression below stays open.');
    return { state: 'open', news: 'regressed', body: [notice, ...remembering(earlier.details)] };
  }
  const notice = alert('NOTE', `${scan} shows that the regression below was fixed or accepted.`);
  return { state: 'closed', news: 'regressed', body: [notice, earlier.details] };
}

/** Why a scan with no regression still cannot close the issue, if it cannot. */
function doubtAbout({ problem, drift }: Report, open: string[]): string | undefined {
  if (problem)
    return `did not run (${code(problem.reason)}). ${escaped(`${problem.cause} ${problem.next_step}`)}`;
  if (!drift?.baseline) return 'had no baseline to compare with.';
  return open.length > 0 ? 'did not show it, but has too few clean trials yet to call it fixed.' : undefined;
}

function regressedIn(stored: string): Regressed | undefined {
  // An edit in the browser changes the line endings.
  const body = stored.replaceAll('\r\n', '\n');
  const match = MEMO.exec(body);
  return match
    ? { memo: match[1] ?? '', details: body.slice(match.index + match[0].length).trim() }
    : undefined;
}
