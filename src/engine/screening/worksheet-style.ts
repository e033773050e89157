/** Black on white, since worksheets are photocopied: no meaning rests on colour. */
export default `
@page { margin: 16mm 14mm; }
body { max-width: 190mm; margin: 0 auto; padding: 8px; color: #000; font: 9.5pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 15pt; }
h2 { margin: 14px 0 4px; font-size: 11pt; break-after: avoid; }
p { margin: 3px 0; }
dl { display: grid; grid-template-columns: max-content 1fr max-content 1fr; gap: 2px 12px; margin: 10px 0; }
dt, small { color: #444; }
dd { margin: 0; font-weight: 600; }
.box { margin: 8px 0; padding: 7px 10px; border: 1.5px solid; }
.box strong { font-size: 12pt; }
.warning { border-width: 4px; }
.suggested { border-style: dashed; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: 5px 6px; border: 0.5px solid #777; text-align: left; vertical-align: top; }
.whose { color: #444; font-size: 8pt; font-weight: 400; }
col:nth-child(1) { width: 6.5%; }
col:nth-child(2) { width: 31%; }
col:nth-child(3) { width: 19%; }
tr { break-inside: avoid; }
.protocol { white-space: pre-wrap; }
.bars td { background: #eee; print-color-adjust: exact; }
footer { margin-top: 12px; color: #444; font-size: 8pt; }
`;
