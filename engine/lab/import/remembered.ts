// A pasted loop asks the same questions in every round, so their answers are kept.

const MOST_TEXTS = 64;
const LONGEST_TEXT = 256;

/** Keeps the answer for each node of a program. */
export function remembered<Node extends object, Answer extends object>(
  work: (node: Node) => Answer,
): (node: Node) => Answer {
  const answers = new WeakMap<Node, Answer>();
  return (node) => {
    let answer = answers.get(node);
    if (!answer) answers.set(node, (answer = work(node)));
    return answer;
  };
}

/** Keeps the answers for the last few short texts. */
export function rememberedByText<Answer extends object>(
  work: (text: string) => Answer,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (text.length >= LONGEST_TEXT) return work(text);
    let answer = answers.get(text);
    if (answer) return answer;
    if (answers.size >= MOST_TEXTS) answers.clear();
    answers.set(text, (answer = work(text)));
    return answer;
  };
}
