export const REPORT_VERSION = 1;

/** From least to most severe. A warning means that a person should look. */
export const SEVERITIES = ['info', 'warning', 'critical'] as const;
