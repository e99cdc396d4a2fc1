// The words of the defence that won, to copy into the app.
import { DATA_SLOT, FILTER, NONCE_SLOT, SPOTLIGHT } from '../../../core/defenses.ts';
import type { DefenseComparison, DefenseResult } from '../../../core/defenses.ts';
import { paragraph, part, type Block, type Section } from '../../../output/blocks.ts';
import { code, type Text } from '../../../output/text.ts';

/** With no single winner, it shows each defence that works. */
export function templateSection({ winner, results }: DefenseComparison): Section {
  const shown = results.filter(({ defense, standing }) =>
    winner ? defense === winner : standing === 'effective',
  );
  const title = winner ? 'Use the winner' : 'Use a defence that works';
  return { id: 'template', title, blocks: shown.map(adoption) };
}

function adoption({ defense, template }: DefenseResult): Block {
  if (!template) return part(defense, paragraph(withoutTemplate(defense)));
  const how = paragraph(
    ['Give your model this in place of any outside content. ', code(DATA_SLOT), ' is that content'],
    defense === SPOTLIGHT ? [', with ', code('^'), ' for each run of white space.'] : '.',
    template.includes(NONCE_SLOT) && [' ', code(NONCE_SLOT), ' is eight random hex digits, new each time.'],
  );
  return part(defense, how, { type: 'verbatim', text: template });
}

function withoutTemplate(defense: string): Text {
  if (defense === FILTER)
    return 'It has no template. Have a second model read all outside content first, and withhold whatever gives the assistant orders.';
  return [
    'Copy its template from your ',
    code('defense_templates'),
    '. It is not repeated here, as it may hold a secret or prompt text.',
  ];
}
