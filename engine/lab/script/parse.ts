import { Arguments } from './arguments.ts';
import { ByteBuffer } from './byte-buffer.ts';
import { directiveNamed, DIRECTIVES } from './directives.ts';
import { ScriptError } from './error.ts';
import { excerpt } from './escape.ts';
import { nearest } from './nearest.ts';
import { isRecording, titleWithoutArguments } from './recording.ts';
import { makeScript, MAX_SCRIPT_BYTES, TOO_BIG, type Script } from './script.ts';
import { ANCHOR_SPACING, SourceMap } from './source-map.ts';
import { afterLineBreak, endOfLine, isLineBreak, sendsNothing } from './text-lines.ts';
import { strayDirectives } from './stray.ts';
import { Unit } from './unescape.ts';

export interface ReadScript {
  /** If there are errors, the wrong escapes and directives are left out of it. */
  script: Script;
  /** The first hundred, in order. */
  errors: ScriptError[];
  sourceMap: SourceMap;
}

const MAX_ERRORS = 100;

/** Reads the text of a script. Throws a ScriptError at the first fault. */
export function parseScript(text: string): Script {
  const { script, errors } = readScript(text);
  if (errors.length > 0) throw errors[0];
  return script;
}

/** Reads the text of a script as an editor needs it: with every fault and a map. Never throws. */
export function readScript(text: string): ReadScript {
  return new Reader(text).read();
}

class Reader {
  private readonly out: ByteBuffer;
  private readonly script = makeScript();
  private readonly errors: ScriptError[] = [];
  private readonly anchors: number[] = [];
  private readonly unit = new Unit();
  private line = 1;
  private lineStart: number;
  private firstByteLine = 0;

  constructor(private readonly text: string) {
    this.lineStart = text.charCodeAt(0) === 0xfeff ? 1 : 0;
    this.out = new ByteBuffer(Math.min(text.length, MAX_SCRIPT_BYTES) + ANCHOR_SPACING * 8);
  }

  read(): ReadScript {
    const { text, out, script, errors, anchors } = this;
    let at = this.lineStart;
    do {
      anchors.push(at, out.length, this.line, this.lineStart);
      at = this.readStretch(at, Math.min(at + ANCHOR_SPACING, text.length));
    } while (at < text.length && out.length <= MAX_SCRIPT_BYTES);
    errors.push(...strayDirectives(text, MAX_ERRORS));
    errors.sort((a, b) => a.line - b.line || a.column - b.column).splice(MAX_ERRORS);
    if (out.length > MAX_SCRIPT_BYTES) {
      errors.unshift(new ScriptError(TOO_BIG, this.line, 1));
      out.length = MAX_SCRIPT_BYTES;
    }
    script.bytes = out.toBytes();
    // Only the text keeps a command line in the title. Links and exports get the shortened title.
    script.title &&= titleWithoutArguments(script.title, isRecording(text));
    if (!script.title) delete script.title;
    return { script, errors, sourceMap: new SourceMap(text, anchors, script.events) };
  }

  /** Reads all that starts before `stop`, and returns where that ends. */
  private readStretch(at: number, stop: number): number {
    const { text, out, unit } = this;
    out.reserve(ANCHOR_SPACING * 4);
    const { data } = out;
    while (at < stop) {
      let code = text.charCodeAt(at);
      if (isLineBreak(code)) {
        if (this.firstByteLine === 0 && out.length > 0) this.firstByteLine = this.line;
        at = this.lineStart = afterLineBreak(text, at);
        this.line++;
      } else if (at === this.lineStart && sendsNothing(code)) {
        const end = endOfLine(text, at);
        if (code === 0x40) this.readDirective(text.slice(at, end));
        at = end;
      } else if (isPlain(code)) {
        let { length } = out;
        do data[length++] = code;
        while (++at < stop && isPlain((code = text.charCodeAt(at))));
        out.length = length;
      } else {
        unit.read(text, at);
        unit.writeTo(out);
        if (unit.fault && this.errors.length < MAX_ERRORS) {
          const [column, end] = [at - this.lineStart + 1, unit.end - this.lineStart + 1];
          this.errors.push(new ScriptError(unit.fault, this.line, column, end));
        }
        at = unit.end;
      }
    }
    return at;
  }

  private readDirective(source: string): void {
    // Making errors is slow, and a text with this many is no script.
    if (this.errors.length >= MAX_ERRORS) return;
    try {
      const args = new Arguments(source, this.line);
      const word = args.maybe(/[a-z]+/iy)?.[0] ?? '';
      const directive = directiveNamed(word.toLowerCase());
      if (!directive) throw this.atName(word, unknownDirective(word));
      if (directive.setting && this.out.length > 0) {
        throw this.atName(word, lateSetting(directive.name, this.firstByteLine));
      }
      args.example = directive.example;
      directive.apply(args, this.script, this.out.length, this.line);
      args.end();
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.errors.push(error);
    }
  }

  private atName(word: string, reason: string): ScriptError {
    return new ScriptError(reason, this.line, 1, word.length + 2);
  }
}

function isPlain(code: number): boolean {
  return code >= 0x20 && code < 0x80 && code !== 0x5c;
}

function unknownDirective(word: string): string {
  const names = DIRECTIVES.map(({ name }) => name);
  const close = nearest(word.toLowerCase(), names);
  const hint = close
    ? `did you mean @${close}?`
    : `write one of @${names.join(', @')}, or \\@ to send an @`;
  return `@${excerpt(word)} is not a directive: ${hint}`;
}

function lateSetting(name: string, firstByteLine: number): string {
  const other = name === 'size' ? ', or write @resize to change the size here' : '';
  return `@${name} must come before the first byte: move it above line ${firstByteLine}${other}`;
}
