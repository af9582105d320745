/** Ends the program with a usage message unless every name asked for is a known one. */
export function choose<Name extends string>(asked: string[], known: Name[]): Name[] {
  const unknown = asked.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) {
    console.error(`"${unknown}" is not one of: ${known.join(', ')}`);
    process.exit(2);
  }
  return asked as Name[];
}
