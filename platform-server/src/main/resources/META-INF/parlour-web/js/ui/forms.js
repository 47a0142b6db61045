/**
 * A listener that is given the new value of its field.
 * @param {(value: string) => void} take
 * @returns {(event: Event & {target: HTMLInputElement | HTMLSelectElement}) => void}
 */
export const withValue = (take) => (event) => take(event.target.value);
