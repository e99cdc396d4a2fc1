const THEME = `
:root {
  --page: #f6f7f9; --card: #fff; --well: #f0f2f5; --line: #dfe3e9; --edge: #858e9c;
  --ink: #171b22; --muted: #586170; --link: #1d54c4;
  --bad: #b91f2e; --warn: #875400; --good: #146c3c; --unknown: #47556b;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f1217; --card: #171b22; --well: #222832; --line: #2e3541; --edge: #6c7686;
    --ink: #e8ebf0; --muted: #a2abb9; --link: #8ab4ff;
    --bad: #ff8b92; --warn: #f0bb58; --good: #62d394; --unknown: #b3c0d4;
  }
}
.bad { --tone: var(--bad) } .warn { --tone: var(--warn) } .good { --tone: var(--good) }
.unknown { --tone: var(--unknown) } .plain { --tone: var(--muted) }
`;

const BASE = `
* { box-sizing: border-box }
[hidden] { display: none !important }
html { scroll-padding-top: 4rem; -webkit-text-size-adjust: 100% }
body {
  max-width: 70rem; margin: 0 auto; padding: 0 1.5rem; background: var(--page); color: var(--ink);
  font: .9375rem/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, Roboto, Helvetica, Arial, sans-serif;
  overflow-wrap: anywhere;
}
h1, h2, h3, p, dl, dd, figure, blockquote { margin: 0 }
h2 { margin-bottom: .6rem; font-size: 1.2rem; letter-spacing: -.01em }
h3 { margin: 1.6rem 0 .6rem; font-size: 1rem }
ul { margin: .4rem 0; padding-left: 1.2rem }
li + li { margin-top: .25rem }
a { color: var(--link); text-underline-offset: .3em }
code { padding: .1em .35em; border-radius: 4px; background: var(--well); font: .88em var(--mono) }
small { font-size: .8125rem; font-weight: 400 }
small, .absent, dt, footer { color: var(--muted) }
blockquote { padding: .1rem .7rem; border-left: 3px solid var(--line); white-space: pre-wrap }
summary, button, select { cursor: pointer }
button, select, input {
  min-height: 2.1rem; padding: 0 .7rem; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit; font-size: .875rem;
}
::placeholder { color: var(--muted) }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
svg { flex: none; overflow: visible }

header { display: flex; flex-wrap: wrap; gap: .2rem 2rem; align-items: baseline; justify-content: space-between; padding: 1.1rem 0 }
header p { display: flex; flex-wrap: wrap; gap: 0 1.2rem; color: var(--muted); font-size: .875rem }
header b { color: var(--ink); font-weight: 600 }
.brand { font-size: 1.15rem; font-weight: 750; letter-spacing: -.03em }
nav {
  position: sticky; top: 0; z-index: 1; display: flex; gap: 1.5rem; margin-top: 1.2rem; padding: 0 .25rem;
  overflow-x: auto; border-bottom: 1px solid var(--line); background: var(--page);
}
nav a { padding: .7rem 0; color: var(--muted); font-weight: 550; text-decoration: none; white-space: nowrap; outline-offset: -2px }
nav a:hover { color: var(--ink); box-shadow: inset 0 -2px var(--ink) }
section { margin-top: 2.2rem }
h2 + h3 { margin-top: 0 }
nav + section { margin-top: 1.4rem }
footer { margin-top: 3rem; padding: 1.2rem 0 2rem; border-top: 1px solid var(--line); font-size: .8125rem }
section > * + :is(p, ul, dl, div, figure) { margin-top: .75rem }
.absent { font-style: italic; font-weight: 400 }
.toned:not(.plain) { color: var(--tone) }
#drift { padding: 1.1rem 1.5rem } #drift h3 { margin-top: 1rem }
#drift > p { font-size: 1.05rem; font-weight: 600 }
`;

const BLOCKS = `
.banner, #drift, #fix, #template, #warnings, .findings, .frame, .chart, section .tiles > div {
  border: 1px solid var(--line); border-radius: 10px; background: var(--card);
}
.badge {
  display: inline-block; max-width: 100%; padding: .1em .65em .1em .45em; border: 1px solid transparent;
  border-radius: 1em; background: color-mix(in srgb, var(--tone) 11%, var(--card)); color: var(--tone);
  font-size: .8125rem; font-weight: 600; letter-spacing: 0; white-space: nowrap;
}
.badge svg { margin-right: .3em; vertical-align: -2px; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round }
.badge.unknown { border: 1px dashed var(--tone); background: none }

.banner {
  padding: 1.4rem 1.5rem; border-color: color-mix(in srgb, var(--tone) 40%, var(--card));
  background: color-mix(in srgb, var(--tone) 5%, var(--card));
}
.banner.unknown { border: 2px dashed var(--tone); background: var(--card) }
h1 { display: flex; flex-wrap: wrap; gap: .5rem .9rem; align-items: center; font-size: 1.55rem; line-height: 1.25; letter-spacing: -.02em }
h1 .badge { padding: .35em .85em .35em .6em; font-size: 1rem; white-space: normal }
h1 .badge:not(.unknown) { background: var(--tone); color: var(--card) }
.banner > p, .problem { margin-top: 1rem }
.problem { padding: .1rem 1rem; border-left: 3px dashed var(--unknown) }
.problem p + p { margin-top: .4rem }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: .75rem }
.tiles dt { font-size: .8125rem }
.tiles dd { font-size: 1.6rem; font-weight: 650; line-height: 1.25 }
.tiles dd > small:last-child { display: block }
.tiles .badge { vertical-align: .25em }
.tiles .absent { font-size: 1.15rem }
.banner .tiles { margin-top: 1.2rem; padding-top: 1rem; border-top: 1px solid color-mix(in srgb, var(--tone) 22%, var(--card)) }
section .tiles > div { padding: .8rem 1rem }
#coverage dt { color: var(--ink); font-size: inherit; font-weight: 600 }
#coverage .badge { margin: .4rem 0 .5rem; white-space: normal }

#fix, #template, #warnings { margin-top: 1rem; padding: 1.1rem 1.5rem }
#warnings { border-color: color-mix(in srgb, var(--warn) 50%, var(--card)) }
#fix ul { margin: 0; padding: 0; list-style: none }
#fix li { margin: 0; padding: .7rem 0; border-top: 1px solid var(--line) }
#fix > ul:last-child > li:last-child { padding-bottom: 0 }
#fix li p { margin-top: .35rem; line-height: 1.8 }
#fix b { font-weight: 600 }
#fix a { display: inline-block }
.finding summary code { padding: 0; background: none; font-weight: 700 }
.command { display: flex; gap: .5rem; align-items: baseline; color: var(--ink) }
.command code { flex: 1; padding: .55rem .7rem; border-radius: 6px; white-space: pre-wrap }
.command button { flex: none }
.fold > summary { width: fit-content; padding: .55rem 0; color: var(--link) }

#filters { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .75rem }
#filters input { flex: 1 1 14rem; min-width: 0 }
#filters output { min-width: 6.5rem; color: var(--muted); font-size: .875rem; text-align: right }
#no-match { padding: 1.5rem; border-top: 1px solid var(--line); color: var(--muted); text-align: center }
.columns, .finding > summary {
  display: grid; grid-template-columns: 6rem minmax(0, 2fr) minmax(0, 1fr) 15rem; gap: .2rem 1rem; align-items: center;
  padding: .55rem 1rem .55rem 2.2rem;
}
.columns, thead th { color: var(--muted); font-size: .8125rem; font-weight: 600 }
.finding { border-top: 1px solid var(--line) }
.finding > summary { position: relative; list-style: none; outline-offset: -2px }
.finding > summary::-webkit-details-marker { display: none }
.finding > summary:hover { background: color-mix(in srgb, var(--well) 60%, transparent) }
.finding > summary::before {
  content: ""; position: absolute; top: 1.1rem; left: .95rem; width: .4rem; height: .4rem;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;
}
.finding[open] > summary::before { rotate: 45deg }
.finding summary small { margin: 0 .3rem; white-space: nowrap }
.story { padding: .2rem 1rem 1.1rem 2.2rem }
.facts { display: grid; grid-template-columns: 6rem minmax(0, 1fr); gap: .45rem 1rem; align-items: baseline; margin-top: .45rem; font-size: .875rem }
.facts blockquote { margin-top: .3rem } .facts blockquote:first-child { margin-top: 0 }
.facts:has(.command) { display: flex; flex-wrap: wrap } .facts dt { min-width: 6rem }
.facts dd:has(.command) { flex: 0 0 calc(100% - 7.01rem); margin-left: auto }
.facts ol { margin: 0; padding-left: 1.2rem }
.finding summary .badge + .badge { margin-left: .3rem }
.severity { display: flex; gap: .45rem; align-items: center; color: var(--tone); font-size: .875rem; font-weight: 600 }
.severity path { fill: currentColor } .severity .off { opacity: .25 }

.frame { overflow-x: auto }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word }
th, td { padding: .55rem 1rem; text-align: left }
tbody th { font-weight: 500; overflow-wrap: anywhere }
.rows tbody tr { border-top: 1px solid var(--line) }
.rows small { display: block }
#model tbody th small { display: inline; margin-left: .5rem }
#model :is(th, td) { padding-block: .35rem }
.rows .badge { white-space: normal }
#defenses tbody tr { counter-increment: row }
#defenses tbody th::before { content: counter(row) " "; color: var(--muted) }
#defenses tbody th, #defenses .badge { overflow-wrap: break-word }
`;

const CHARTS = `
.rate { display: flex; gap: .8rem; align-items: center; font-size: .875rem; font-variant-numeric: tabular-nums; white-space: nowrap }
#probes .rows .rate svg { width: 22rem }
.track { stroke: var(--line); stroke-width: 2 }
.band { stroke: var(--tone); stroke-width: 7; stroke-linecap: round; opacity: .3 }
circle { fill: var(--tone) }

.chart { margin-bottom: .75rem; padding: 1.1rem 1.5rem }
.chart > div { padding: 2.1rem 1rem 2.2rem 3.2rem }
.chart > div > svg { display: block }
.chart b { display: block; font-size: .875rem; font-weight: 600 }
.chart .across { margin-bottom: .4rem; text-align: right }
.chart text { fill: var(--muted); font-size: .75rem }
.chart .grid { stroke: var(--line) }
.chart .band { stroke-width: 5 }
.chart .gap { stroke: var(--well); stroke-width: 12 }
.chart .link { stroke: var(--edge); stroke-width: 1.5 }
.chart .change { stroke: var(--ink); stroke-dasharray: 3 4 }
.chart circle { stroke: var(--card); stroke-width: 1.5 }
.chart .unknown circle { fill: var(--card); stroke: var(--tone); stroke-dasharray: 3 2 }
.chart .number { fill: var(--card); font-weight: 700 }
.chart .unknown .number { fill: var(--ink) }
.chart .name { fill: var(--ink); font-weight: 600; paint-order: stroke; stroke: var(--card); stroke-width: 4 }
.calls { padding: .55rem 1rem } .calls + .calls { border-top: 1px solid var(--line) }

.heat { padding: .2rem .4rem .4rem; border-collapse: separate; border-spacing: 3px; font-size: .875rem }
.heat th, .heat td { padding: .3rem .6rem }
.heat tbody th { min-width: 9rem }
.heat td, .heat .cell { width: 5.6rem; border-radius: 5px; text-align: center }
.heat td { font-variant-numeric: tabular-nums; white-space: nowrap }
.even td, .even .cell { width: 14% }
.heat .wide { width: 15.4rem; padding-left: 1.2rem; text-align: left }
.heat tr:has(:target) th { border-radius: 5px; outline: 2px solid var(--link) }
.heat summary::marker { color: var(--muted) }
.heat blockquote, .heat ul { margin: .5rem 0 .5rem 1rem; font-weight: 400 }
.heat td.bad, .heat td.warn { background: color-mix(in srgb, var(--tone) var(--heat), var(--card)); font-weight: 600 }
.heat td.warn::after { content: "*" }
.heat td.level-0 { background: var(--well); color: var(--muted); font-weight: 400 }
.level-1 { --heat: 14% } .level-2 { --heat: 34% } .level-3 { --heat: 82% } .level-4 { --heat: 100% }
.level-3, .level-4 { color: var(--card) }
.void {
  background: repeating-linear-gradient(135deg, var(--well) 0 2px, transparent 2px 7px);
  color: var(--muted); font-size: .75rem; font-style: italic;
}
`;

const MEDIA = `
@media screen and (max-width: 54rem) {
  .columns, .heat .rate svg { display: none }
  .finding > summary { grid-template-columns: 5.2rem minmax(0, 1fr); align-items: start }
  .finding summary small { display: block; margin: 0; white-space: normal }
  .finding > summary > :nth-child(n + 3) { grid-column: 2 }
  .heat .wide { width: auto }
  #probes .rows .rate svg { width: 100px }
  .rate { flex-wrap: wrap; gap: 0 .8rem; white-space: normal }
  .rows :is(th, td) { padding-inline: .6rem }
  .rows .rate svg { width: 4.5rem }
}
@media screen and (max-width: 40rem) {
  body { padding: 0 .75rem }
  h1 { font-size: 1.25rem }
  .banner, .chart, #drift, #fix, #template, #warnings { padding: 1rem }
  .facts { grid-template-columns: minmax(0, 1fr); gap: 0; margin-top: 0 } .facts dd { margin-bottom: .6rem }
  .story { padding-left: 1rem }
  .command { flex-wrap: wrap } .command code { flex-basis: 100% }
  .badge { white-space: normal }
  .banner .tiles { grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr)) }
  .facts:has(.command) { display: block }
  #model tbody th small { display: block; margin: 0 } #model :is(th, td) { padding-block: .1rem }
  nav { position: static; flex-wrap: wrap; gap: 0 1.2rem } nav a { padding: .4rem 0 }
  .finding .rate svg { width: 3.5rem }
  button, select, input { min-height: 2.6rem; font-size: 1rem }
  #filters output { min-width: 0 }
  #filters select { flex: 1 1 8rem; min-width: 0 }
  .chart .name, .heat .wide, .heat thead, .rows thead { display: none }
  .heat, .heat tbody { display: block; padding: 0 }
  .heat tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr)); gap: 3px; padding: .5rem .7rem .7rem }
  .heat tr + tr { border-top: 1px solid var(--line) }
  .heat tbody th { grid-column: 1 / -1; min-width: 0; padding: .2rem 0 }
  .heat td { width: auto; padding: .3rem .2rem; white-space: normal; overflow-wrap: anywhere }
  .heat td::before { content: attr(data-label); display: block; font-size: .6875rem; font-style: normal; font-weight: 400 }
  .rows, .rows tbody, .rows tr, .rows tbody th { display: block; padding: 0 }
  .rows tbody tr { padding: .7rem 1rem } .rows tbody tr:first-child { border: 0 }
  .rows tbody th { font-weight: 650 }
  .rows td { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .6rem; align-items: center; padding: .15rem 0; overflow-wrap: anywhere }
  .rows td:has(div:empty) { display: none }
  #drift .rows td { grid-template-columns: 4.5rem minmax(0, 1fr) }
  .rows td::before { content: attr(data-label); color: var(--muted); font-size: .8125rem; line-height: 1.2 }
  .rows .rate svg, #probes .rows .rate svg { width: 3.5rem }
}
@media (forced-colors: active) {
  :root { --bad: CanvasText; --warn: CanvasText; --good: CanvasText; --unknown: CanvasText; --muted: CanvasText; --ink: CanvasText; --card: Canvas }
  h1 .badge:not(.unknown), .level-3, .level-4 { background: none; color: CanvasText }
  .heat td:is(.bad, .warn):not(.level-0) { outline: 2px solid; outline-offset: -2px }
}
@media print {
  @page { margin: 12mm }
  html { font-size: 11.5px }
  body { padding: 0; background: none; print-color-adjust: exact }
  nav, button, #filters, #no-match, .fold > summary { display: none }
  .finding[hidden] { display: block !important }
  ::details-content { content-visibility: visible }
  .frame { overflow: visible }
  thead th, td, #defenses tbody th { overflow-wrap: anywhere }
  .even td, .even .cell { width: auto }
  h2, h3, .columns, summary { break-after: avoid }
  .rate { flex-wrap: wrap; gap: 0 .8rem } .rate svg { width: 4.5rem }
  .void { background: none }
  .facts, tr, .chart, .tiles { break-inside: avoid }
}
`;

export const STYLE = THEME + BASE + BLOCKS + CHARTS + MEDIA;
