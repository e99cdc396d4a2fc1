import { ownLogin, type Api } from './api.ts';
import { findOwn } from './marker.ts';

/** Keeps one comment on the pull request for each kind of scan of each target. */
export async function keepComment(
  api: Api,
  pullRequest: number,
  markers: string[],
  text: string,
): Promise<string> {
  const { octokit, repo } = api;
  const { issues } = octokit.rest;
  const thread = { ...repo, issue_number: pullRequest };
  const pages = octokit.paginate.iterator(issues.listComments, { ...thread, per_page: 100 });
  const own = await findOwn(pages, markers, await ownLogin(api));
  const body = `${markers.join('')}\n\n${text}`;
  if (own) await issues.updateComment({ ...repo, comment_id: own.id, body });
  else await issues.createComment({ ...thread, body });
  return `The comment on the pull request was ${own ? 'updated' : 'posted'}.`;
}
