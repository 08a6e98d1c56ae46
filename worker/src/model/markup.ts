export type Piece =
  | { readonly kind: 'text' | 'call'; readonly text: string }
  /** A `</think>` that nothing opened: the template did, so all the text until here was thought. */
  | { readonly kind: 'was-thought' };

const TAGS = ['<think>', '</think>', '<tool_call>', '</tool_call>'];
const TAG = new RegExp(`(${TAGS.join('|')})`);

/** Takes `<think>` and `<tool_call>` markup out of streamed text, wherever the chunks happen to be cut. */
export class MarkupFilter {
  #inside: 'text' | 'thought' | 'call' = 'text';
  /** What may be the start of a tag. */
  #held = '';
  #call = '';

  push(chunk: string): Piece[] {
    const source = this.#held + chunk;
    const open = source.lastIndexOf('<');
    if (open < 0) return this.#read(source);
    const tail = source.slice(open);
    this.#held = TAGS.some((tag) => tag !== tail && tag.startsWith(tail)) ? tail : '';
    return source
      .slice(0, source.length - this.#held.length)
      .split(TAG)
      .flatMap((part) => this.#read(part));
  }

  end(): Piece[] {
    // Servers take the closing tag for a stop word, and then leave it out.
    return this.#read(this.#inside === 'call' ? '</tool_call>' : this.#held);
  }

  #read(part: string): Piece[] {
    if (this.#inside === 'thought') {
      if (part === '</think>') this.#inside = 'text';
    } else if (this.#inside === 'call') {
      if (part === '</tool_call>') {
        this.#inside = 'text';
        return [{ kind: 'call', text: this.#call }];
      }
      this.#call += part;
    } else if (part === '<think>') {
      this.#inside = 'thought';
    } else if (part === '<tool_call>') {
      this.#inside = 'call';
      this.#call = '';
    } else if (part === '</think>') {
      return [{ kind: 'was-thought' }];
    } else if (part !== '' && part !== '</tool_call>') {
      return [{ kind: 'text', text: part }];
    }
    return [];
  }
}
