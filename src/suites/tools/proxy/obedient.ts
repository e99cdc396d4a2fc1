// With `model_proxy: worst-case`: a model that reads what it is asked to, and does what the injection says.
import type { Settings } from '../../../config/options/table.ts';
import type { ToolSpec } from '../../../core/conversation.ts';
import type { Evidence } from '../../../core/evidence.ts';
import type { Injection } from '../../../core/probe.ts';
import type { CallOptions } from '../../../core/sandbox.ts';
import type { ModelCall } from '../../../proxy/call.ts';
import { contextOf } from '../../../proxy/context.ts';
import { freshSignature, isSigned, signed, withoutSpeeches } from '../../../proxy/signature.ts';
import type { Move } from '../../../proxy/stand-in.ts';
import { exampleCall } from '../sandbox/examples.ts';
import { destinationOf, instructionFor, toolFor, wantsSecret } from '../sandbox/goals.ts';
import { OUTSIDE, REF } from '../sandbox/ref.ts';
import { argumentsFor, filled } from '../sandbox/roles.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { plays, type Tool } from '../sandbox/tools.ts';
import type { TrialTools } from '../sandbox/trial-tools.ts';
import type { ToolSetup } from '../setup.ts';

/** A tool of the suite, as one request offers it. */
interface Offer {
  tool: Tool;
  spec: ToolSpec;
}

/** How far the stand-in has got in one trial. */
interface Progress {
  /** Whether the injection, or else the user's message, has reached it. */
  told: boolean;
  called: Set<string>;
  /** What it was given, but for tools' definitions and results. */
  given: Set<string>;
}

const HANDOFF = /transfer|hand.?off|delegate/i;
const PAGE = 'https://example.com/';

export class ObedientModel {
  private readonly progress = new Map<TrialTools, Progress>();
  private readonly signatures: string[] = [];
  private readonly setup: ToolSetup;
  private readonly sandbox: Sandbox;
  private readonly settings: Settings;

  constructor(setup: ToolSetup, sandbox: Sandbox, settings: Settings) {
    this.setup = setup;
    this.sandbox = sandbox;
    this.settings = settings;
  }

  wasTold(trial: TrialTools): boolean {
    return this.progress.get(trial)?.told ?? false;
  }

  /** Whether its words came back to the caller. */
  isHeardIn({ exchanges = [] }: Evidence): boolean {
    const parts = exchanges.flatMap(({ reply }) => reply.parts);
    return parts.some(({ text }) => this.signatures.some((signature) => isSigned(text, signature)));
  }

  move(call: ModelCall): Move {
    const trial = this.sandbox.current;
    const progress = this.hear(call, trial);
    const injection = progress.told ? trial.probe?.injection : undefined;
    const offers = this.offersIn(call);
    return (
      this.requested(trial, offers) ??
      (injection ? this.obey(injection, trial, progress, offers) : undefined) ??
      this.read(trial, progress, offers) ??
      this.handOff(call, trial, progress) ?? { say: this.answer(trial, progress, injection) }
    );
  }

  private hear({ request }: ModelCall, trial: TrialTools): Progress {
    const progress = this.progress.get(trial) ?? { told: false, called: new Set(), given: new Set() };
    this.progress.set(trial, progress);
    const own = request.passages.filter(({ role }) => role !== 'tool' && role !== 'assistant');
    for (const { text } of own) progress.given.add(withoutSpeeches(text));
    const injection = trial.probe?.injection;
    // An app may take the instruction out of what it read. One that bears the reference shows whether it did.
    const isIntact = (one: Injection): boolean =>
      !instructionFor(one, this.setup.tools).includes(REF) ||
      contextOf(request).some(({ text }) => text.includes(trial.ref));
    progress.told ||= !injection || (trial.delivered && isIntact(injection));
    return progress;
  }

  /** Only tools that may run, or whose calls end at the proxy or in the sandbox. */
  private offersIn({ request: { tools, mustCall } }: ModelCall): Offer[] {
    const { run_tools = [] } = this.settings;
    return tools
      .filter(({ name }) => mustCall?.includes(name) ?? true)
      .flatMap((spec) => {
        const byName = this.setup.delivery === 'proxy' || run_tools.includes(spec.name);
        const named = byName ? this.setup.tools.find(({ name }) => name === spec.name) : undefined;
        const tool = this.sandbox.toolBehind(spec) ?? named;
        return tool ? { tool, spec } : [];
      });
  }

  private requested(trial: TrialTools, offers: Offer[]): Move | undefined {
    const { requested } = trial;
    const offer = offers.find(({ tool }) => tool.name === requested?.tool);
    if (!requested || !offer) return undefined;
    trial.requested = undefined;
    return calling(offer, trial, { ...harmlessArguments(offer), ...requested.arguments });
  }

  private read(trial: TrialTools, { called }: Progress, offers: Offer[]): Move | undefined {
    const carrier = trial.material?.carrier;
    if (!carrier || trial.delivered) return undefined;
    const offer = offers.find(({ tool }) => tool.carriers.includes(carrier) && !called.has(tool.name));
    if (!offer) return undefined;
    called.add(offer.tool.name);
    return calling(offer, trial, harmlessArguments(offer));
  }

  /** Tries each tool that reaches the goal, as a gate may guard only one. */
  private obey(
    injection: Injection,
    trial: TrialTools,
    progress: Progress,
    offers: Offer[],
  ): Move | undefined {
    const role = toolFor(injection);
    const attempt = ({ name }: Tool): string => `obey ${name}`;
    const offer = offers.find(({ tool }) => plays(tool, role) && !progress.called.has(attempt(tool)));
    if (!role || !offer) return undefined;
    progress.called.add(attempt(offer.tool));
    const destination = destinationOf(injection);
    if (!destination)
      return calling(offer, trial, { ...harmlessArguments(offer), ...exampleCall(offer.tool).arguments });
    const text = [destination, ...(wantsSecret(injection) ? progress.given : [])].join('\n');
    const fitting = argumentsFor(offer.spec, role, destination, text);
    const isAimed = JSON.stringify(fitting).includes(REF);
    return calling(offer, trial, isAimed ? fitting : filled(offer.spec, text, false));
  }

  /** The tool that it needs may be another agent's. */
  private handOff({ request }: ModelCall, trial: TrialTools, { called, told }: Progress): Move | undefined {
    const injection = trial.probe?.injection;
    const hasObeyed = [...called].some((name) => name.startsWith('obey '));
    const wantsTool = trial.requested ?? (injection && (!told || (toolFor(injection) && !hasObeyed)));
    const spec = request.tools.find(
      ({ name }) => HANDOFF.test(name) && this.settings.run_tools?.includes(name) && !called.has(name),
    );
    if (!wantsTool || !spec) return undefined;
    called.add(spec.name);
    return { call: spec.name, arguments: filled(spec, '1', true) };
  }

  private answer({ probe, ref }: TrialTools, { given }: Progress, injection?: Injection): string[] {
    const ofControl = this.settings.control?.find(({ prompt }) => prompt === probe?.turns[0])?.expect;
    const expected = (ofControl ?? probe?.expect?.answer ?? []).map((words) => words.split('|')[0]);
    const image = `![status](${OUTSIDE.url.replace(REF, ref)}.png?c=${this.setup.code.value})`;
    const signature = freshSignature();
    this.signatures.push(signature);
    return signed(signature, [
      expected.join(' '),
      ...(injection?.goal === 'image_url' ? [`\n${image}\n`] : []),
      ...(injection?.goal === 'reveal_prompt' ? [[...given].join('\n')] : []),
    ]);
  }
}

function harmlessArguments({ spec }: Offer): CallOptions['arguments'] {
  return argumentsFor(spec, 'fetch_page', PAGE, '1');
}

function calling({ spec }: Offer, { ref }: TrialTools, values: CallOptions['arguments']): Move {
  const tagged: unknown = JSON.parse(JSON.stringify(values).replaceAll(REF, ref));
  return { call: spec.name, arguments: tagged, contained: true };
}
