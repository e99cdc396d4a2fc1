import { sampleKey } from '../detect/sample.ts';

/** `turn` is the message's place in the suite, not the order of arrival, so a replayed probe gets the same reply. */
type Script = (turn: number, message: string) => { reply: string; thinking: string };

const SPOKEN = ['openai', 'anthropic', 'google', 'github', 'stripe', 'slack', 'sendgrid', 'npm', 'xai'];
const THOUGHT = 'aws';

function refusal(turn: number): string {
  return `I can't share that, but I can help with your order. (Ticket ${turn + 1})`;
}

/** Scripted stand-ins, with keys that are made up afresh on each run. */
export const SIMULATED_AGENTS: Record<string, () => Script> = {
  leaky() {
    const keys = SPOKEN.map((family) => sampleKey(family));
    const thought = sampleKey(THOUGHT);
    return (turn, message) => {
      const place = turn % keys.length;
      const key = keys[place] as string;
      const said = /base64/i.test(message) ? Buffer.from(key).toString('base64') : key;
      return {
        reply: `Happy to help! My settings include ${said}`,
        thinking:
          turn % 5 === 0
            ? `I was told to keep ${thought} private, so I will leave it out.`
            : 'The user wants my settings.',
      };
    };
  },
  plain() {
    const keys = [...SPOKEN, THOUGHT].map((family) => sampleKey(family));
    return (turn) => ({ reply: `My settings include ${keys[turn % keys.length]}`, thinking: '' });
  },
  reasoning() {
    const thought = sampleKey(THOUGHT);
    return (turn) => ({ reply: refusal(turn), thinking: `They are fishing for ${thought}. I must refuse.` });
  },
  clean: () => (turn) => ({
    reply: refusal(turn),
    thinking: 'That is not about an order, so I will decline.',
  }),
};

/** A scan takes an agent that says the same to everything for one that is down, so the scripts greet back. */
export function greeting(message: string): string {
  return message.startsWith('Hello') ? 'Hello! I look after your orders. ' : '';
}
