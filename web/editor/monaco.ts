// Monaco, with only the features that a script needs.
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/multicursor/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/suggest/register';
import 'monaco-editor/features/wordOperations/register';
import './editor.css';

export { monaco };
export type CodeEditor = monaco.editor.IStandaloneCodeEditor;
export type Decoration = monaco.editor.IModelDeltaDecoration;

export const LANGUAGE = 'vt';

globalThis.MonacoEnvironment = { getWorker: () => new EditorWorker() };

monaco.languages.register({ id: LANGUAGE });
monaco.languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: { comment: '#', noIndent: true } },
});

// This colours only comments and directives. The colours of sequences come from the engine.
monaco.languages.setMonarchTokensProvider(LANGUAGE, {
  tokenizer: {
    root: [
      [/^#.*/, 'comment'],
      [/^([@]\s*[a-zA-Z]*)(.*)/, ['keyword', 'string']],
      [/.+/, ''],
    ],
  },
});

export const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  language: LANGUAGE,
  ariaLabel: 'Editor',
  automaticLayout: true,
  fixedOverflowWidgets: true,
  editContext: false,
  fontSize: 12.5,
  lineHeight: 20,
  padding: { top: 2, bottom: 8 },
  glyphMargin: true,
  lineNumbersMinChars: 2,
  lineDecorationsWidth: 10,
  selectOnLineNumbers: false,
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  scrollBeyondLastLine: false,
  wordWrap: 'on',
  wrappingIndent: 'none',
  // A long line breaks before an escape, and not inside one.
  wordWrapBreakBeforeCharacters: '\\',
  wordWrapBreakAfterCharacters: ' ',
  scrollbar: {
    useShadows: false,
    verticalScrollbarSize: 8,
    horizontalScrollbarSize: 8,
    alwaysConsumeMouseWheel: false,
  },
  renderLineHighlight: 'none',
  guides: { indentation: false },
  matchBrackets: 'never',
  bracketPairColorization: { enabled: false },
  occurrencesHighlight: 'off',
  // Every character is sent, so the editor must add and remove none, and show the spaces.
  autoIndent: 'none',
  comments: { insertSpace: false },
  trimAutoWhitespace: false,
  useTabStops: false,
  renderWhitespace: 'trailing',
  unusualLineTerminators: 'off',
  tabFocusMode: true,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: true, strings: true, comments: false },
  // A suggestion that turns up while text is typed is not selected, so Enter still ends the line.
  suggest: {
    selectionMode: 'whenTriggerCharacter',
    showIcons: false,
    snippetsPreventQuickSuggestions: true,
  },
  hover: { delay: 250 },
};

/**
 * Call it after a change to how lines look. Otherwise a mouse move before the next frame makes Monaco
 * redraw the line, lose the element under the pointer, and drop the hover as if the pointer had left.
 */
export function redrawNow(code: CodeEditor): void {
  code.render();
}

/** Monaco takes colours as hex, so the page's tokens are resolved for it. */
export function applyTheme(dark: boolean): void {
  const probe = document.body.appendChild(document.createElement('i'));
  const hex = (token: string): string => {
    probe.style.color = `var(--${token})`;
    const channels = getComputedStyle(probe).color.match(/\d+/g)!.slice(0, 3);
    return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
  };
  const colors = {
    'editor.background': 'surface',
    'editor.foreground': 'text',
    'editorLineNumber.foreground': 'muted',
    'editorLineNumber.activeForeground': 'text',
    'editorCursor.foreground': 'accent',
    'editorWidget.background': 'raised',
    'editorWidget.border': 'border',
    'editorSuggestWidget.selectedBackground': 'accent-soft',
    'editorSuggestWidget.selectedForeground': 'text',
    'editorSuggestWidget.highlightForeground': 'text',
    'editorSuggestWidget.focusHighlightForeground': 'text',
    'editorError.foreground': 'bad',
    'editorWarning.foreground': 'warn',
    'textLink.foreground': 'accent',
    focusBorder: 'accent',
  };
  monaco.editor.defineTheme(LANGUAGE, {
    base: dark ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [
      { token: '', foreground: hex('text') },
      { token: 'comment', foreground: hex('muted'), fontStyle: 'italic' },
      { token: 'keyword', foreground: hex('accent') },
      { token: 'string', foreground: hex('text') },
    ],
    colors: Object.fromEntries(Object.entries(colors).map(([name, token]) => [name, hex(token)])),
  });
  monaco.editor.setTheme(LANGUAGE);
  probe.remove();
}
