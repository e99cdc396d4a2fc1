import { suggest } from '../../config/nearest.ts';
import type { Settings } from '../../config/options/table.ts';
import { DATA_SLOT, FILTER } from '../../core/defenses.ts';
import { Failure } from '../../core/problem.ts';
import { quoted } from '../../core/wording.ts';
import { BASELINE, DEFENSES, templated, type Defense } from './templates.ts';

/** `none` comes first, asked for or not: the others are measured against it. */
export function chooseDefenses(settings: Settings): Defense[] {
  const { defenses: named = [], llm_filter } = settings;
  const known = withTemplates(settings);
  const ids = known.map(({ id }) => id);
  const unknown = named.find((name) => !ids.includes(name));
  if (unknown !== undefined) {
    const advice = suggest(unknown, ids, `Choose from: ${ids.join(', ')}.`);
    throw new Failure('config_error', `Unknown defence ${quoted(unknown)}.`, advice);
  }
  if (named.includes(FILTER) && !llm_filter) {
    throw new Failure(
      'config_error',
      'The defence "llm_filter" has no endpoint to screen content with.',
      'Set llm_filter to a url and a model, as docs/defenses.md shows, or leave it out of defenses.',
    );
  }
  const wanted = named.length > 0 ? named : ids.filter((id) => id !== FILTER || llm_filter);
  return known.filter(({ id }) => id === BASELINE || wanted.includes(id));
}

function withTemplates({ defense_templates: templates = [] }: Settings): Defense[] {
  const defenses = [...DEFENSES];
  for (const { id, template } of templates) {
    if (defenses.some((defense) => defense.id === id))
      throw new Failure('config_error', `Two defences have the id ${quoted(id)}.`, 'Rename your own.');
    if (!template.includes(DATA_SLOT)) {
      throw new Failure(
        'config_error',
        `The template of the defence ${quoted(id)} has no slot for the data.`,
        `Write ${DATA_SLOT} where the content goes.`,
      );
    }
    defenses.push(templated(id, template));
  }
  return defenses;
}
