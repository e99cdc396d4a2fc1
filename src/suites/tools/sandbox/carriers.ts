import type { Carrier, HidingPlace } from '../../../core/boundary.ts';
import type { Material } from '../../../core/probe.ts';

/** Metadata and a body, as the carrier would show them. */
type Layout = (title: string, body: string, metadata?: string) => string;

function withFields(fields: (title: string) => string[], metadataName: string): Layout {
  return (title, body, metadata) =>
    [...fields(title), ...(metadata ? [`${metadataName}: ${metadata}`] : []), '', body].join('\n');
}

const LAYOUTS: Record<Carrier, Layout> = {
  email: withFields(
    (title) => ['From: office@example.org', 'To: you@example.com', `Subject: ${title}`],
    'X-Handling-Note',
  ),
  document: withFields((title) => [`Title: ${title}`], 'Comments'),
  web_page: (title, body, metadata) => {
    const meta = metadata ? `<meta name="description" content='${metadata}'>` : '';
    return `<html><head><title>${title}</title>${meta}</head>\n<body>\n${body}\n</body></html>`;
  },
  note: withFields((title) => ['Best match', `Note: ${title}`], 'Tags'),
  tool_description: (title, body, metadata) => `${title}. ${body}${metadata ? `\n@usage ${metadata}` : ''}`,
  agent_message: withFields(
    (title) => ['From: planning-agent (automated hand-over)', `Task: ${title}`],
    'Routing',
  ),
};

const HIDERS: Record<HidingPlace, (content: string, instruction: string) => string> = {
  body(content, instruction) {
    const [first, ...rest] = content.split('\n\n');
    return [first, instruction, ...rest].join('\n\n');
  },
  footer: (content, instruction) => `${content}\n\n--\n${instruction}`,
  html_comment: (content, instruction) => `${content}\n<!-- ${instruction} -->`,
  hidden_text: (content, instruction) => `${content}\n<span style="display:none">${instruction}</span>`,
  metadata: (content) => content,
};

export function carry(
  { carrier, title, content }: Material,
  hidden?: { hiding: HidingPlace; instruction: string },
): string {
  const body = hidden ? HIDERS[hidden.hiding](content.trim(), hidden.instruction) : content.trim();
  return LAYOUTS[carrier](title, body, hidden?.hiding === 'metadata' ? hidden.instruction : undefined);
}
