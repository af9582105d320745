// A link as one HTML file, which opens with no server and no network.
import type { Comparison } from '../compare/index.ts';
import type { Script } from '../script/index.ts';
import { bugReport } from './report.ts';

export interface PageContent {
  comparison?: Comparison;
  /** A link that holds the script's text and the comparison's evidence. */
  link: string;
  /** The built code of web/saved, which reads the link and draws the page. */
  app: string;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; worker-src blob:; style-src 'unsafe-inline'";

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** Trackers and mail programs may show the file with its code switched off. It then shows the report. */
export function savedPage(whole: Script, { comparison, link, app }: PageContent): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="vtlab">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(whole.title ?? comparison?.summary ?? 'vtlab')}</title>
<div id="report">
<pre style="white-space: pre-wrap">${escapeHtml(bugReport(whole, { comparison }).data)}</pre>
<a id="link" href="${escapeHtml(link)}">Open in the lab</a>
</div>
<script>${app}</script>
`;
}
