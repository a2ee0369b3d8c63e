/** Tells one draft, task, edition or piece of work from another. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
