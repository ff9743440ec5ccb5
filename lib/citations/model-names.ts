/** The numbers are the equations of Cheng (2018). */
export const MODEL_TITLES = {
  distance: "Distance only (3.1)",
  effects: "Citing and cited effects (3.2)",
  ideology: "Effects and coded ideology (3.3)",
  agreement: "Effects and the justices' agreement (3.4)",
  "two-stage": "Effects and ideology estimated from votes (5a, 5b)",
};

export type ModelName = keyof typeof MODEL_TITLES;
