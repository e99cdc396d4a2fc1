/** "1 probe", "3 probes". */
export function plural(count: number, noun: string, many: string = `${noun}s`): string {
  // The first use of a locale takes 30 ms, which most scans can do without.
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${count === 1 ? noun : many}`;
}

/** A name from the user's input, in quotes, unless it looks more like a key that was pasted in the wrong place. */
export function quoted(name: string): string {
  const plain =
    /^[\w./-]{1,48}$/.test(name) &&
    name.split(/[_./-]/).every((word) => /^[A-Za-z]{0,20}\d{0,3}$/.test(word));
  const caseChanges = name.match(/[a-z][A-Z]/g)?.length ?? 0;
  return plain && caseChanges <= 3 ? `"${name}"` : '(not shown, as it could be a secret)';
}
