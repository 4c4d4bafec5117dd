/** Reading and writing the page's elements. Text only ever goes in as text. */
import { Wc3locoError } from 'wc3loco';

export function element<T extends HTMLElement>(id: string, Kind: new () => T): T {
    const found = document.getElementById(id);
    if (!(found instanceof Kind)) throw new Error(`The page has no ${Kind.name} #${id}.`);
    return found;
}

export function setText(id: string, text: string): void {
    const target = element(id, HTMLElement);
    if (target.textContent !== text) target.textContent = text;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

/** What a field holds, brought within its limits. */
export function numberIn(id: string): number {
    const input = element(id, HTMLInputElement);
    const value = Math.min(Math.max(input.valueAsNumber || 0, Number(input.min)), Number(input.max));
    return input.step === 'any' ? value : Math.round(value);
}

export function choiceIn(id: string): string {
    return element(id, HTMLSelectElement).value;
}

export function radios(name: string): HTMLInputElement[] {
    return [...document.querySelectorAll<HTMLInputElement>(`input[name=${name}]`)];
}

export function checked(name: string): string | undefined {
    return radios(name).find((radio) => radio.checked)?.value;
}

export function check(name: string, value: string): void {
    for (const radio of radios(name)) radio.checked = radio.value === value;
}

export function showMessage(text: string): void {
    setText('message-text', text);
    element('message', HTMLElement).hidden = !text;
}

/** The library starts a message with the name of the call, which means nothing on the page. */
export function explain(error: unknown): string {
    if (!(error instanceof Error)) return String(error);
    if (!(error instanceof Wc3locoError)) return error.message;
    return error.file ? `${error.message}.` : `That cannot be done: ${error.message.replace(/^[\w.]+: /, '')}.`;
}

/** Does what the user asked, or says why not. */
export async function attempt(action: () => void | Promise<void>): Promise<void> {
    try {
        showMessage('');
        await action();
    } catch (error) {
        showMessage(explain(error));
    }
}

export function on(id: string, event: 'click' | 'change' | 'input', action: () => void | Promise<void>): void {
    element(id, HTMLElement).addEventListener(event, () => void attempt(action));
}
