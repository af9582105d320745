interface FormatDoc {
  label: string;
  group: 'Script' | 'Reproduction' | 'Screen' | 'Test';
  /** The ending of a file that holds it. */
  extension: string;
}

export const EXPORT_FORMATS = {
  vt: { label: 'vtlab script', group: 'Script', extension: 'vt' },
  raw: { label: 'Raw bytes', group: 'Script', extension: 'raw' },
  cast: { label: 'asciicast', group: 'Script', extension: 'cast' },
  printf: { label: 'printf', group: 'Reproduction', extension: 'sh' },
  python: { label: 'Python', group: 'Reproduction', extension: 'py' },
  javascript: { label: 'JavaScript', group: 'Reproduction', extension: 'js' },
  c: { label: 'C', group: 'Reproduction', extension: 'c' },
  go: { label: 'Go', group: 'Reproduction', extension: 'go' },
  rust: { label: 'Rust', group: 'Reproduction', extension: 'rs' },
  text: { label: 'Text', group: 'Screen', extension: 'txt' },
  svg: { label: 'SVG', group: 'Screen', extension: 'svg' },
  'xterm.js': { label: 'xterm.js', group: 'Test', extension: 'test.mjs' },
  pyte: { label: 'pyte', group: 'Test', extension: 'py' },
  libvterm: { label: 'libvterm', group: 'Test', extension: 'test' },
} as const satisfies Record<string, FormatDoc>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export interface Exported<Data = string | Uint8Array> {
  /** Bytes for `raw`, and otherwise text with no control character but the line feed and the tab. */
  data: Data;
  /** What the format could not hold, or what running it needs. */
  notes: string[];
}
