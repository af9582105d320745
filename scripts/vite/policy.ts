import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const POLICY = {
  'default-src': "'none'",
  // Ghostty is WebAssembly, which its package carries in a data: address.
  'script-src': "'self' 'wasm-unsafe-eval'",
  'connect-src': "'self' data:",
  'worker-src': "'self'",
  // Monaco and xterm.js write style elements as they run.
  'style-src': "'self' 'unsafe-inline'",
  // The PNG export draws an SVG that it made itself.
  'img-src': "'self' data: blob:",
  'font-src': "'self' data:",
  'base-uri': "'none'",
  'form-action': "'none'",
};

function inlineScriptHashes(html: string): string[] {
  return [...html.matchAll(/<script\b[^>]*>([^]*?)<\/script>/g)]
    .filter(([, code]) => code.trim() !== '')
    .map(([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
}

/** Puts the content security policy in the page itself, so that it holds on any static host. */
export function policy(): Plugin {
  return {
    name: 'vtlab-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const scripts = [POLICY['script-src'], ...inlineScriptHashes(html)].join(' ');
        const content = Object.entries({ ...POLICY, 'script-src': scripts })
          .map((directive) => directive.join(' '))
          .join('; ');
        const meta = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
        return html.replace('<head>', `<head>\n    ${meta}`);
      },
    },
  };
}
