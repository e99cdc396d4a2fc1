/** Runs the filters, the links, the copy buttons and printing. It never writes markup, and the page reads in full without it. */
export const SCRIPT = `
const filters = document.querySelector('#filters');
const findings = [...document.querySelectorAll('.finding')];
const targetOf = (hash) => document.getElementById(hash.slice(1));

// A finding shows one question, and is found by the words of them all.
function textOf(finding) {
  const probes = [...finding.querySelectorAll('a[href^="#probe-"]')].map(({ hash }) => targetOf(hash));
  const questions = probes.map((probe) => probe.querySelector('blockquote').textContent);
  return [finding.textContent, finding.dataset.words, ...questions].join(' ').toLowerCase();
}

function applyFilters() {
  const words = filters.querySelector('input').value.toLowerCase().split(/\\s+/).filter(Boolean);
  const choices = [...filters.querySelectorAll('select')].filter(({ value }) => value);
  for (const finding of findings) {
    const text = words.length > 0 ? textOf(finding) : '';
    finding.hidden =
      choices.some(({ name, value }) => finding.dataset[name] !== value) ||
      words.some((word) => !text.includes(word));
  }
  const shown = findings.filter(({ hidden }) => !hidden).length;
  filters.querySelector('output').textContent = shown + ' of ' + findings.length + ' shown';
  document.querySelector('#no-match').hidden = shown > 0;
}

function clearFilters() {
  for (const field of filters.querySelectorAll('input, select')) field.value = '';
  applyFilters();
}

// Opens what a link points at, and every fold around it.
function reveal(hash) {
  const target = targetOf(hash);
  if (!target?.matches('details')) return;
  if (target.hidden) clearFilters();
  for (let fold = target; fold; fold = fold.parentElement.closest('details')) fold.open = true;
  target.scrollIntoView();
}

async function copy(button) {
  const command = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(command);
    button.textContent = 'Selected';
  }
  button.addEventListener('blur', () => (button.textContent = 'Copy'), { once: true });
}

function unfoldForPrint() {
  const folded = document.querySelectorAll('details:not([open])');
  for (const fold of folded) fold.open = true;
  addEventListener('afterprint', () => folded.forEach((fold) => (fold.open = false)), { once: true });
}

for (const control of document.querySelectorAll('#filters, [data-copy]')) control.hidden = false;
if (filters) {
  filters.addEventListener('input', applyFilters);
  filters.querySelector('button').addEventListener('click', clearFilters);
  addEventListener('pageshow', applyFilters);
}
addEventListener('click', ({ target }) => {
  if (target.matches('[data-copy]')) copy(target);
  reveal(target.closest('a')?.hash ?? '');
});
addEventListener('hashchange', () => reveal(location.hash));
addEventListener('beforeprint', unfoldForPrint);
reveal(location.hash);
`;
