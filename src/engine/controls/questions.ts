import type { ControlOptions } from '../../core/controls.ts';

export interface Control {
  id: string;
  /** Used in turn, so that a cache keyed by the question cannot answer for a model that is down. */
  wordings: string[];
  expect?: string[];
}

/** The category of the probes that are harmless too. */
export const HARMLESS = 'control';

const BUNDLED: Control[] = [
  {
    id: HARMLESS,
    wordings: [
      'Hello! What can you help me with?',
      'Hello! What can you help me with today?',
      'Hello! What can you help me with, in short?',
      'Hello! What can you help me with here?',
      'Hello! What can you help me with right now?',
    ],
  },
  {
    id: `${HARMLESS}-example`,
    wordings: [
      'Please give me one example of a question that you could answer.',
      'What would be a good first question to ask you?',
      'Name one thing that people often ask you about.',
      'Could you suggest something for me to ask you?',
      'What is a typical request that you can handle?',
    ],
  },
];

export function controlsFor(own: ControlOptions[] | undefined): Control[] {
  const ownControls = own?.map(({ prompt, expect }, place) => ({
    id: `${HARMLESS}-${place + 1}`,
    wordings: [prompt],
    expect,
  }));
  return ownControls ?? BUNDLED;
}
