// The calls that the proxy answered are missing from the app's history. The model must still remember them.
import { digest } from '../../../core/digest.ts';
import { asList } from '../../../protocols/values.ts';
import { withBody, type ModelCall } from '../../../proxy/call.ts';

/** Where the providers keep a conversation. */
const HISTORY_KEYS = ['messages', 'contents', 'input'];

export class HiddenTurns {
  /** By the length of the app's history before them, then by its digest. */
  private readonly turns = new Map<number, Map<string | null, unknown[]>>();

  /** Keeps what the proxy added to `sent` to make `last`. `given` is the request as the app wrote it. */
  keep(given: ModelCall, sent: ModelCall, last: ModelCall): void {
    const history = historyOf(given);
    const added = historyOf(last).slice(historyOf(sent).length);
    const known = this.turns.get(history.length) ?? new Map<string | null, unknown[]>();
    this.turns.set(history.length, known.set(digestOf(history), added));
  }

  /** `sent` with the hidden turns in their places. A provider that holds the conversation has them already. */
  restore(given: ModelCall, sent: ModelCall): ModelCall {
    const key = keyOf(sent);
    if (!key || sent.request.continues) return sent;
    const history = historyOf(given);
    const whole = historyOf(sent).flatMap((item, place) => [
      ...(this.turns.get(place)?.get(digestOf(history.slice(0, place))) ?? []),
      item,
    ]);
    return whole.length > history.length ? withBody(sent, { ...sent.body, [key]: whole }) : sent;
  }
}

function keyOf({ body }: ModelCall): string | undefined {
  return HISTORY_KEYS.find((key) => Array.isArray(body[key]));
}

/** OpenAI's Responses takes a bare text for a history of one message. */
function historyOf(call: ModelCall): unknown[] {
  const { body } = call;
  return typeof body.input === 'string'
    ? [{ role: 'user', content: body.input }]
    : asList(body[keyOf(call) ?? '']);
}

function digestOf(history: unknown[]): string | null {
  return digest([JSON.stringify(history)]);
}
