/** HTML that we wrote. Anything else that reaches a template is text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** Null, undefined and false stand for nothing, so that a condition can stand in a template. */
export type Content = Markup | string | number | false | null | undefined | Content[];

const SPECIAL = /[&<>"']/g;
/** These could hide text or reorder it. */
const INVISIBLE = /(?![\n\r\t])[\p{Cc}\p{Bidi_Control}]/gu;

/** Escapes every value. An attribute that holds one must be in quotes, and never be a URL from the report. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(
    unindented(template)
      .map((part, place) => part + sourceOf(values[place]))
      .join(''),
  );
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === null || content === undefined || content === false) return '';
  return String(content)
    .replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`)
    .replace(INVISIBLE, '\uFFFD');
}

const trimmed = new WeakMap<TemplateStringsArray, string[]>();

/** The source's indentation would double the size of a large report. */
function unindented(template: TemplateStringsArray): string[] {
  const parts = trimmed.get(template) ?? template.map((part) => part.replace(/\n\s+/g, '\n'));
  trimmed.set(template, parts);
  return parts;
}

/** An element with no attributes. Its name is ours, never text from a report. */
export function tag(name: string, ...content: Content[]): Markup {
  return html`<${name}>${content}</${name}>`;
}

export function isPresent<Item>(item: Item | false | null | undefined | ''): item is Item {
  return item !== false && item !== null && item !== undefined && item !== '';
}
