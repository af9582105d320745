// The code in a piece of a bug report.

export interface Block {
  /** The code, with line breaks before it so that it keeps its line numbers. */
  text: string;
  /** The word after the opening fence. */
  language: string;
  line: number;
}

export interface Markdown {
  blocks: Block[];
  /** The first line of prose, if there is any. */
  prose?: number;
}

const FENCE = /^([ \t>]*)(`{3,}|~{3,})[ \t]*([\w+#.-]*)[^`]*$/;

export function fencedBlocks(text: string): Markdown {
  const markdown: Markdown = { blocks: [] };
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at++) {
    const [, indent, fence, language] = FENCE.exec(lines[at]) ?? [];
    if (!fence) {
      if (lines[at].trim() !== '') markdown.prose ??= at + 1;
      continue;
    }
    const start = ++at;
    const closing = new RegExp(`^[ \\t>]*${fence}+\\s*$`);
    while (at < lines.length && !closing.test(lines[at])) at++;
    const margin = new RegExp(`^[ \\t>]{0,${indent.length}}`);
    const code = lines.slice(start, at).map((line) => line.replace(margin, ''));
    markdown.blocks.push({ text: '\n'.repeat(start) + code.join('\n'), language, line: start + 1 });
  }
  return markdown;
}

export function codeSpans(text: string): Markdown {
  const markdown: Markdown = { blocks: [] };
  text.split('\n').forEach((line, index) => {
    const rest = line.replace(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g, (_, _ticks, code: string) => {
      markdown.blocks.push({
        text: '\n'.repeat(index) + code.trim(),
        language: '',
        line: index + 1,
      });
      return '';
    });
    if (rest.trim() !== '') markdown.prose ??= index + 1;
  });
  return markdown;
}
