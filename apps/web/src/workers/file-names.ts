/** The past answers that a host bakes in. It changes daily, so its name stays and its format has a version. */
export const HOSTED_PAST_FILE = 'past-answers.json';
