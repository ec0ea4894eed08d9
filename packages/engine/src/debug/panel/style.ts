/** The panel's style sheet. It is text, so that a game needs no CSS import and no bundler support for one. */
export const STYLE = `
:host {
  all: initial; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none; color-scheme: dark;
  --side: min(330px, 46vw); --ground: #14161f; --raised: #232736; --line: #343a50;
  --text: #e4e7f2; --dim: #9aa2bd; --accent: #7cc4ff; --warn: #ffc861; --bad: #ff7d92;
  font: 12px/1.4 ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace; color: var(--text);
}
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: var(--line) transparent; }
[hidden] { display: none !important; }
:focus-visible { outline: 1px solid var(--accent); outline-offset: -1px; }
small { color: var(--dim); font-size: 11px; font-weight: normal; white-space: nowrap; }
button, input { font: inherit; color: inherit; }
button { padding: 3px 9px; border: 1px solid var(--line); border-radius: 5px; background: var(--raised); cursor: pointer; white-space: nowrap; }
button:hover { border-color: var(--accent); }
aside, footer, .notices p { pointer-events: auto; background: var(--ground); border: 1px solid var(--line); border-radius: 8px; box-shadow: 0 4px 18px #0007; }

aside { position: absolute; top: 8px; right: 8px; bottom: 8px; width: var(--side); display: flex; flex-direction: column; overflow: hidden; }
header { display: flex; border-bottom: 1px solid var(--line); }
header div { display: flex; flex: 1; min-width: 0; overflow-x: auto; }
header button { padding: 8px 10px; border: 0; border-radius: 0; background: none; color: var(--dim); }
header button:hover, header [aria-selected=true] { color: var(--text); }
header [aria-selected=true] { box-shadow: inset 0 -2px var(--accent); }
.close { font-size: 16px; line-height: 1; }
.idle { margin: auto; color: var(--dim); }
.tab { flex: 1; min-height: 0; display: flex; flex-direction: column; }
.scroll { flex: 1; min-height: 0; overflow-y: auto; }
.scroll + .scroll { border-top: 1px solid var(--line); }
.heading { display: flex; align-items: center; gap: 8px; min-height: 36px; padding: 5px 10px; }
.heading > :first-child { flex: 1; min-width: 0; }
input[type=search] { padding: 4px 8px; border: 1px solid var(--line); border-radius: 5px; background: #0c0d14; }

.list { flex: 0 0 26%; overflow-y: auto; border-block: 1px solid var(--line); }
.list button { display: block; width: 100%; padding: 2px 10px; border: 0; border-radius: 0; background: none; text-align: left; overflow: hidden; text-overflow: ellipsis; color: var(--dim); }
.list button:hover { background: var(--raised); }
.list button[aria-pressed=true] { background: #3a2340; box-shadow: inset 3px 0 #ff66e0; }
.list i { display: inline-block; min-width: 3ch; font-style: normal; text-align: right; }
.list b { color: var(--text); font-weight: normal; }

summary { position: sticky; top: 0; padding: 4px 10px; background: var(--raised); color: var(--accent); cursor: pointer; border-top: 1px solid var(--ground); }
summary small { float: right; }
.fields { padding: 3px 0; }
.fields:empty { display: none; }
.field { display: grid; grid-template-columns: 1fr 44%; align-items: center; gap: 8px; height: 21px; padding: 0 10px 0 22px; }
.field:hover { background: #1b1e2a; }
.field span { color: var(--dim); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.field [type=text] { min-width: 0; height: 19px; padding: 0 6px; border: 0; border-radius: 3px; background: #0c0d14; text-align: right; }
.field .string { color: #a6e8a0; }
.field [type=checkbox] { justify-self: end; margin: 0 4px; accent-color: var(--accent); }
.field [aria-invalid=true] { outline: 1px solid var(--bad); color: var(--bad); }

table { width: 100%; table-layout: fixed; border-collapse: collapse; }
th { position: sticky; top: 0; padding: 4px 10px 4px 0; background: var(--raised); color: var(--dim); font-weight: normal; }
td { padding: 1px 10px 1px 0; }
th, td { width: 58px; text-align: right; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
tr > :first-child { width: auto; padding-left: 10px; text-align: left; }
th:first-child { color: var(--accent); }
td:first-child { background: linear-gradient(90deg, #7cc4ff38 var(--share), transparent 0); }
td:last-child { color: var(--dim); }

footer { position: absolute; left: 8px; right: calc(var(--side) + 16px); bottom: 8px; padding: 6px 10px 8px; }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: 5px; }
.controls button { height: 25px; }
.controls [aria-pressed=true], .controls .on { border-color: var(--accent); background: var(--accent); color: #0c1320; }
.pause { width: 60px; }
.step::before { content: ''; display: block; width: 11px; height: 10px; background: currentColor; clip-path: polygon(0 0, 72% 46%, 72% 0, 95% 0, 95% 100%, 72% 100%, 72% 54%, 0 100%); }
.back::before { scale: -1 1; }
.clock { flex: 1; margin-left: 5px; color: var(--dim); white-space: nowrap; }
.badge { padding: 1px 8px; border-radius: 9px; background: #ffc86126; color: var(--warn); }
.track { position: relative; margin-bottom: 4px; }
[type=range] { appearance: none; display: block; width: 100%; height: 20px; margin: 0; cursor: ew-resize; background: linear-gradient(90deg, var(--accent) var(--share), var(--line) 0) center / 100% 4px no-repeat; }
[type=range]::-webkit-slider-thumb { appearance: none; width: 8px; height: 16px; border-radius: 3px; background: var(--text); }
[type=range]::-moz-range-thumb { width: 8px; height: 16px; border: 0; border-radius: 3px; background: var(--text); }
.marks { position: absolute; inset: 4px; pointer-events: none; }
.marks i { position: absolute; width: 2px; height: 100%; margin-left: -1px; background: var(--warn); }
.legend { display: flex; flex-wrap: wrap; gap: 0 12px; color: var(--dim); font-size: 11px; }
.legend span::before { content: ''; display: inline-block; width: 7px; height: 7px; margin-right: 5px; border: 1px solid var(--colour); }

.notices { position: absolute; top: 8px; left: 8px; right: 8px; display: flex; justify-content: center; }
section:not([hidden]) + .notices { right: calc(var(--side) + 16px); }
.notices p { max-height: 50vh; margin: 0; padding: 7px 12px; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; cursor: pointer; }
[role=status] { animation: leave 0.3s 4s; }
.notices [role=status] { border-color: #5cf28a; }
.notices [role=alert] { border-color: var(--bad); }
@keyframes leave { to { opacity: 0; } }
`;
