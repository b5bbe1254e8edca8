export const TOKEN_KINDS = ['input', 'cache_write', 'cache_read', 'output'] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

export const METRICS = ['problems', 'calls', 'tokens', 'cost_usd', 'succeeded'] as const;
export type Metric = (typeof METRICS)[number];
