/** Runs the filters and the copy buttons. It never writes markup, and the page reads in full without it. */
export const SCRIPT = `
const filters = document.querySelector('#filters');
const findings = [...document.querySelectorAll('.finding')];

function applyFilters() {
  const words = filters.querySelector('input').value.toLowerCase().split(/\\s+/);
  const choices = [...filters.querySelectorAll('select')].filter(({ value }) => value);
  for (const finding of findings) {
    const text = finding.textContent.toLowerCase();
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

function reveal(hash) {
  const finding = findings.find(({ id }) => '#' + id === hash);
  if (!finding) return;
  if (finding.hidden) clearFilters();
  finding.open = true;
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

for (const control of document.querySelectorAll('#filters, [data-copy]')) control.hidden = false;
if (filters) {
  filters.addEventListener('input', applyFilters);
  filters.querySelector('button').addEventListener('click', clearFilters);
  addEventListener('pageshow', applyFilters);
}
addEventListener('click', ({ target }) => {
  if (target.matches('[data-copy]')) copy(target);
  reveal(target.closest('a')?.hash);
});
addEventListener('beforeprint', () => {
  for (const details of document.querySelectorAll('.finding, .fold')) details.open = true;
});
reveal(location.hash);
`;
