import type { Report } from '../../core/report.ts';
import { defenseSections } from '../../suites/defenses/report/sections.ts';
import { isolationSection } from '../../suites/isolation/report/sections.ts';
import { proxySection } from '../../suites/proxied/report/sections.ts';
import { toolSections } from '../../suites/tools/report/sections.ts';
import type { Section } from '../blocks.ts';
import type { Nothing } from '../text.ts';
import { coverageSection, notTestedSection, probesSection, warningsSection } from './coverage.ts';
import { driftSection } from './drift.ts';
import { adviceSection, findingsSection } from './findings.ts';
import { quotedSection } from './quoted.ts';

type Source = (report: Report) => Section | Section[] | Nothing;

/** A line here puts a section in the terminal, the summary and the page. */
const OF_A_SCAN: Source[] = [
  findingsSection,
  isolationSection,
  adviceSection,
  proxySection,
  quotedSection,
  driftSection,
  toolSections,
  warningsSection,
  probesSection,
  coverageSection,
  notTestedSection,
];

const OF_DEFENSES: Source[] = [defenseSections, findingsSection, warningsSection, notTestedSection];

export function sections(report: Report): Section[] {
  return (report.defenses ? OF_DEFENSES : OF_A_SCAN).flatMap((source) => source(report) || []);
}
