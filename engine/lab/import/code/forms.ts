// Every statement that is known, as patterns: see patterns.ts. The first that matches counts, and
// a statement that matches none must be an expression.
import type { Language } from './syntax.ts';

export const STEPS = ['<name> <operator> <value>', '<name> <increment>', '<increment> <name>'];
const [ASSIGNMENT] = STEPS;
const COUNTED = 'for ( <start> ; <name> <comparison> <to> ; <step> )';

export const FORMS = {
  python: {
    nothing: [
      'import sys|os|shutil|time|tty|termios|pyte|,…',
      'from sys|time|pyte import stdout|sleep|Screen|Stream|ByteStream|,…',
    ],
    inspect: [
      'assert|print <inspection>',
      'for <_> in <name> . display : <inspection>',
      '<name> . display',
    ],
    main: ['def <test> ( ) : <body>'],
    block: [`if __name__ == "__main__"|'__main__' : <body>`],
    helper: ['def <name> ( <parameters> ) : <body>'],
    return: ['return <body>'],
    range: [
      'for <name> in range ( <from> , <to> , <step> ) : <body>',
      'for <name> in range ( <from> , <to> ) : <body>',
      'for <name> in range ( <to> ) : <body>',
    ],
    each: ['for <name> in <value> : <body>'],
    attach: ['<name> . attach ( <value> )'],
    assign: [ASSIGNMENT],
  },
  javascript: {
    nothing: [
      'import <_> from <string>',
      'const { Terminal } = require ( <string> )',
      `<name> . open|loadAddon ( <_> )`,
      '<name> . unicode . activeVersion = <string>',
    ],
    inspect: ['assert|expect|console <inspection>', 'const <_> = <name> . buffer <inspection>'],
    main: [
      'describe|it|test ( <string> , async? ( ) => { <body> } )',
      '( async? ( ) => { <body> } ) ( )',
    ],
    helper: [
      'async? function <name> ( <parameters> ) { <body> }',
      'const <name> = async? ( <parameters> ) => <result>',
      'const <name> = async? <parameters> => <result>',
    ],
    return: ['return <body>'],
    await: ['await <body>'],
    sleep: ['new Promise ( <done> => setTimeout ( <done> , <ms> ) )'],
    write: [
      'new Promise ( <done> => <name> . write ( <value> , <done> ) )',
      '<name> . write ( <value> , ( ) => <inspection> )',
    ],
    count: [`${COUNTED} <body>`],
    each: ['for ( const|let <name> of <value> ) <body>'],
    constant: ['const <name> = <value>'],
    declare: ['let|var <name> = <value>'],
    assign: STEPS,
  },
  c: {
    nothing: [
      'using namespace std',
      'setbuf ( stdout , NULL )',
      'setvbuf ( stdout , NULL , _IONBF , 0 )',
    ],
    main: ['int|void main ( <_> ) { <body> }'],
    return: ['return <body>'],
    count: [`${COUNTED} <body>`],
    array: ['static const char <name> [ ] = <value>', 'const? char <name> [ ] = <value>'],
    constant: ['static? const int <name> = <value>'],
    declare: ['int <name> = <value>', 'int <name>', 'const? char * const? <name> = <value>'],
    assign: STEPS,
  },
  go: {
    nothing: ['package main', 'import <string>', 'import ( <_> )'],
    main: ['func main ( ) { <body> }'],
    sleep: [
      'time . Sleep ( <ms> * time . Millisecond )',
      'time . Sleep ( <seconds> * time . Second )',
      'time . Sleep ( time . Second )',
    ],
    count: ['for <start> ; <name> <comparison> <to> ; <step> { <body> }'],
    range: ['for <name> := range <to> { <body> }', 'for range <to> { <body> }'],
    block: ['const ( <body> )'],
    declare: ['const|var <name> int|string? = <value>', '<name> := <value>'],
    assign: STEPS,
  },
  rust: {
    nothing: ['use std :: <_>', 'Ok ( ( ) )'],
    main: ['fn main ( ) { <body> }', 'fn main ( ) -> <_> { <body> }'],
    sleep: [
      'std|thread|::… sleep ( std|time|::… Duration :: from_millis ( <ms> ) )',
      'std|thread|::… sleep ( std|time|::… Duration :: from_secs ( <seconds> ) )',
    ],
    range: [
      'for <name> in <from> .. <to> { <body> }',
      'for <name> in <from> ..= <last> { <body> }',
    ],
    each: ['for <name> in <value> { <body> }'],
    declare: [
      'let mut? <name> = <value>',
      'let|const mut? <name> : &? str|i32|u32|usize = <value>',
    ],
    assign: [ASSIGNMENT],
  },
  powershell: {
    sleep: ['start-sleep -milliseconds|-m <ms>', 'start-sleep -seconds|-s? <seconds>'],
    command: ['write-host|write-output|echo <args>', 'write-host'],
    count: [`${COUNTED} { <body> }`],
    range: [
      'foreach ( <name> in <from> .. <last> ) { <body> }',
      '<from> .. <last> | %|foreach|foreach-object { <body> }',
    ],
    assign: STEPS,
  },
  perl: {
    nothing: ['use strict|warnings', 'use feature <string>', '$ | = 1', '$ | ++'],
    sleep: ['select ( undef , undef , undef , <seconds> )'],
    count: [`${COUNTED} { <body> }`],
    range: [
      'for|foreach my? <name> ( <from> .. <last> ) { <body> }',
      'for|foreach ( <from> .. <last> ) { <body> }',
      '<body> for|foreach ( <from> .. <last> )',
      '<body> for|foreach <from> .. <last>',
    ],
    call: ['print|printf|say|sleep ( <args> )', 'print|printf|say|sleep <args>'],
    declare: ['my <name> = <value>'],
    assign: STEPS,
  },
} satisfies Record<Language, Record<string, string[]>>;

export type Kind = { [L in Language]: keyof (typeof FORMS)[L] }[Language];
