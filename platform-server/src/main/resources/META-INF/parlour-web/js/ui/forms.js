/**
 * A listener that is given the new value of its field.
 * @param {(value: string) => void} take
 * @returns {(event: Event & {target: HTMLInputElement | HTMLSelectElement}) => void}
 */
export const withValue = (take) => (event) => take(event.target.value);

/**
 * A `submit` listener that is given its form, and keeps the browser from sending it.
 * @param {(form: HTMLFormElement, submitter: HTMLElement | null) => unknown} take
 * @returns {(event: SubmitEvent & {target: HTMLFormElement}) => unknown}
 */
export const withForm = (take) => (event) => {
  event.preventDefault();
  return take(event.target, event.submitter);
};
