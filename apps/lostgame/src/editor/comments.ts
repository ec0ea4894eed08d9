// A TOML parser drops comments, so they are taken from a level's text and put back when it is written.

export interface Comment {
  readonly text: string;
  /** The line that it stood on or above, without the comment and without indentation. */
  readonly line: string;
}

/** Strings come first, as a `#` in one is no comment. */
const STRING_OR_COMMENT = /'''[\s\S]*?'''|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|(#.*)/g;

export function commentsOf(toml: string): Comment[] {
  const comments: Comment[] = [];
  const found: string[] = [];
  // Each comment leaves a bare `#` at the end of its line, and a long string leaves only its first line.
  const outline = toml.replace(STRING_OR_COMMENT, (whole, comment?: string) => {
    if (comment === undefined) return whole.replace(/\n[\s\S]*/, '');
    found.push(comment.trimEnd());
    return '#';
  });
  let waiting = 0;
  const place = (line: string): void => {
    for (; waiting > 0; waiting--) comments.push({ text: found[comments.length], line });
  };
  for (const line of outline.split('\n').map((one) => one.trim())) {
    if (line.endsWith('#')) waiting++;
    const code = line.replace(/#$/, '').trimEnd();
    if (code) place(code);
  }
  place('');
  return comments;
}

/** Puts each comment above its line, or at the top if that line has changed. */
export function withComments(toml: string, comments: readonly Comment[]): string {
  const lines = toml.split('\n');
  const trimmed = lines.map((line) => line.trim());
  const above = lines.map(() => '');
  for (const { text, line } of comments) {
    const index = line ? Math.max(0, trimmed.indexOf(line)) : 0;
    above[index] += `${/^ */.exec(lines[index])?.[0]}${text}\n`;
  }
  return lines.map((line, index) => above[index] + line).join('\n');
}
