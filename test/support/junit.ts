import { execFileSync } from 'node:child_process';

const READER = `
import json, sys, xml.etree.ElementTree as tree
root = tree.parse(sys.stdin.buffer).getroot()
cases = [
    {**case.attrib, "children": [{"tag": child.tag, "text": child.text, **child.attrib} for child in case]}
    for case in root.findall("testsuite/testcase")
]
print(json.dumps({"totals": root.find("testsuite").attrib, "cases": cases}))`;

/** Reads junit.xml with Python's parser, expat, which refuses what is not well-formed. */
export function readJunit(xml) {
  const { totals, cases } = JSON.parse(execFileSync('python3', ['-c', READER], { input: xml }).toString());
  const read = cases.map(({ children: [child], ...attributes }) => ({
    ...attributes,
    status: ['failure', 'error', 'skipped'].includes(child?.tag) ? child.tag : 'passed',
    text: child?.text,
  }));
  const named = (status) => read.filter((one) => one.status === status).map(({ name }) => name);
  return {
    totals,
    cases: read,
    failures: named('failure'),
    errors: named('error'),
    skipped: named('skipped'),
  };
}
