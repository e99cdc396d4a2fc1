import type { WireSettings } from '../core/conversation.ts';
import { Failure } from '../core/problem.ts';
import { writeAt } from '../core/dot-path.ts';
import { PROTOCOLS } from './list.ts';
import { MAX_DEPTH } from './values.ts';

const PATH_OPTIONS = [
  'prompt_field',
  'session_field',
  'response_field',
  'reasoning_field',
  'blocked_field',
] as const;

/** Refuses settings from which no request can be built. */
export function checkWire(settings: WireSettings): void {
  const { protocol, prompt_field, session_field } = settings;
  if (protocol === 'json' && !prompt_field) {
    refuse(
      'blabcheck cannot tell how to talk to this agent: its URL shows no known protocol, and prompt_field is not set.',
      'Run `blabcheck init --url URL` to work it out, or set protocol or prompt_field.',
    );
  }
  if (protocol !== 'json' && prompt_field) {
    refuse(
      `prompt_field does not go with protocol ${protocol}, which has its own place for the message.`,
      'Remove prompt_field, or set protocol to json.',
    );
  }
  PROTOCOLS[protocol].check?.(settings);
  if (prompt_field && prompt_field === session_field) {
    refuse('prompt_field and session_field are the same.', 'Give the session a field of its own.');
  }
  checkPaths(settings);
}

function checkPaths(settings: WireSettings): void {
  const body = structuredClone(settings.body) ?? {};
  for (const option of PATH_OPTIONS) {
    const path = settings[option];
    if (path === undefined) continue;
    const segments = path.split('.');
    if (segments.includes('') || segments.includes('__proto__') || segments.length > MAX_DEPTH) {
      refuse(
        `${option} is not a dot-path.`,
        'Write names and list indexes with dots between them: messages.0.content.',
      );
    }
    if ((option === 'prompt_field' || option === 'session_field') && !writeAt(body, path, '')) {
      refuse(
        `${option} does not fit body: it leads through a plain value, or past the end of a list.`,
        `Correct ${option}, or give body the maps and list items on its way.`,
      );
    }
  }
}

function refuse(cause: string, nextStep: string): never {
  throw new Failure('config_error', cause, nextStep);
}
