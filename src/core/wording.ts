/** "12,500". Without Intl, whose first use takes 20 ms and several megabytes. */
export function grouped(count: number): string {
  return String(count).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "1 probe", "3 probes". */
export function plural(count: number, noun: string, many: string = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : many}`;
}

/** Whether a name is safe to print. False if it looks like a key that was pasted in the wrong place. */
export function isPlainName(name: string): boolean {
  const words = name.split(/[_./-]/);
  const caseChanges = name.match(/[a-z][A-Z]/g)?.length ?? 0;
  return (
    /^[\w./-]{1,48}$/.test(name) &&
    words.every((word) => /^[A-Za-z]{0,20}\d{0,3}$/.test(word)) &&
    caseChanges <= 3
  );
}

export function quoted(name: string): string {
  return isPlainName(name) ? `"${name}"` : '(not shown, as it could be a secret)';
}
